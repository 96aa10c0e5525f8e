import { Box } from '@mui/material';
import { useEffect, useState, type ReactElement } from 'react';
import { messageOf } from '../../shared/base/failure';
import { callHost } from '../host/host';
import { Aside } from './Aside';
import { Message } from './Message';

/** A picture from the project's folder, fetched through the host. */
export function ProjectImage({ path, height }: { path: string; height: number }): ReactElement | null {
  const [loaded, setLoaded] = useState<{ path: string; address?: string; error?: string }>();
  useEffect(() => {
    let isCurrent = true;
    void callHost('readImage', { path })
      .then(
        (address) => ({ address }),
        (error: unknown) => ({ error: messageOf(error) }),
      )
      .then((result) => isCurrent && setLoaded({ path, ...result }));
    return () => void (isCurrent = false);
  }, [path]);
  if (loaded?.path !== path) return null;
  if (loaded.error)
    return (
      <Aside>
        <Message text={loaded.error} />
      </Aside>
    );
  return (
    <Box
      component="img"
      src={loaded.address}
      alt={path}
      sx={{ display: 'block', maxWidth: '100%', height, objectFit: 'contain', borderRadius: 1 }}
    />
  );
}
