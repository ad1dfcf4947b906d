import type { ReactNode } from 'react';

interface Props {
  label: string;
  accept: string;
  onFile: (file: File) => Promise<void>;
}

export function FileButton({ label, accept, onFile }: Props): ReactNode {
  return (
    <label className="button file">
      <span>{label}</span>
      <input
        type="file"
        accept={accept}
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) void onFile(file);
          // Otherwise choosing the same file again would do nothing.
          target.value = '';
        }}
      />
    </label>
  );
}
