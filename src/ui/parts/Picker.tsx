import { useId, type ReactNode } from 'react';
import type { Field } from './Fields';

interface PickerProps<Value extends string> extends Field<Value> {
  options: readonly { id: Value; title: string; lang?: string }[];
  hidesLabel?: boolean;
}

export function Picker<Value extends string>(props: PickerProps<Value>): ReactNode {
  const { label, value, options, hidesLabel, onChange } = props;
  const name = useId();
  return (
    <fieldset className="picker">
      <legend className={hidesLabel ? 'unseen' : undefined}>{label}</legend>
      <div>
        {options.map(({ id, title, lang }) => (
          <label key={id}>
            <input type="radio" name={name} checked={id === value} onChange={() => onChange(id)} />
            <span lang={lang} translate={lang ? 'no' : undefined}>
              {title}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
