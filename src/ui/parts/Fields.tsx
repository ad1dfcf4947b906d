import { useId, type ReactNode } from 'react';
import './Fields.css';

export interface Field<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

export function Toggle({
  label,
  hint,
  value,
  onChange,
}: Field<boolean> & { hint?: string }): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <div>
        <label htmlFor={id}>{label}</label>
        {hint && <small id={`${id}-hint`}>{hint}</small>}
      </div>
      <input
        id={id}
        type="checkbox"
        checked={value}
        aria-describedby={hint && `${id}-hint`}
        onChange={(event) => onChange(event.target.checked)}
      />
    </div>
  );
}

interface SliderProps extends Field<number> {
  range: readonly [min: number, max: number, step: number];
  show: (value: number) => string;
}

export function Slider({
  label,
  value,
  range: [min, max, step],
  show,
  onChange,
}: SliderProps): ReactNode {
  const id = useId();
  return (
    <div className="field slider">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        type="range"
        {...{ min, max, step, value }}
        aria-valuetext={show(value)}
        onChange={(event) => onChange(Number(event.target.value))}
      />
      <span aria-hidden="true">{show(value)}</span>
    </div>
  );
}
