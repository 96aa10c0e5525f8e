import type { ReactElement } from 'react';
import { closeDialog } from '../../state/app-state';
import { Message } from '../../ui/Message';

interface Props {
  place: string;
  message: string;
  onShow: () => void;
}

/** A problem in the export dialog. Its place leads out of the dialog, to where it is mended. */
export function Finding({ place, message, onShow }: Props): ReactElement {
  const show = (): void => {
    closeDialog();
    onShow();
  };
  return (
    <div style={{ marginTop: 4 }}>
      <button type="button" className="lw-link" onClick={show}>
        {place}
      </button>
      : <Message text={message} />
    </div>
  );
}
