import { Button, type ButtonProps } from '@mui/material';
import { useRef, type ReactElement } from 'react';

interface Props extends ButtonProps {
  /** Left out, any file can be chosen. */
  extensions?: readonly string[];
  multiple?: boolean;
  onFiles: (files: File[]) => void;
}

export function FileButton({ extensions, multiple, onFiles, ...button }: Props): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button variant="outlined" {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        multiple={multiple}
        accept={extensions?.map((extension) => `.${extension}`).join()}
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          // Otherwise choosing the same file again, once it is mended, would not count as a change.
          target.value = '';
          if (files.length > 0) onFiles(files);
        }}
      />
    </>
  );
}
