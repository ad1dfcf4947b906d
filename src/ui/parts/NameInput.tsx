import { useId, type ComponentProps, type ReactNode } from 'react';
import { t } from '../../text/translate';

/** Its children stand beside it. */
export function NameInput({ children, placeholder, ...input }: ComponentProps<'input'>): ReactNode {
  const id = useId();
  return (
    <div className="name-field">
      <label htmlFor={id}>{t('result.name')}</label>
      <input
        id={id}
        type="text"
        dir="auto"
        autoComplete="off"
        translate="no"
        placeholder={placeholder ?? t('result.name.optional')}
        {...input}
      />
      {children}
    </div>
  );
}
