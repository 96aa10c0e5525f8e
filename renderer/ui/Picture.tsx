import { useEffect, useState, type ReactElement } from 'react';
import { callHost } from '../host/host';
import { useSelected } from '../state/live';

/** Scrolling a list makes its rows anew, so the latest pictures are kept for a short while. */
const KEPT_MS = 10_000;
const recent = new Map<string, Promise<string | undefined>>();

function addressOf(file: string): Promise<string | undefined> {
  const known = recent.get(file);
  if (known) return known;
  const address = callHost('readPicture', { file }).catch(() => undefined);
  recent.set(file, address);
  setTimeout(() => recent.delete(file), KEPT_MS);
  return address;
}

interface Props {
  /** From the project's folder. */
  file: string;
  size: number;
  /** Without it the picture only decorates the text beside it, and is square. */
  alt?: string;
}

/** A picture of the game's. One that cannot be shown leaves a gap, and its record has the warning. */
export function Picture({ file, size, alt }: Props): ReactElement | null {
  const [loaded, setLoaded] = useState<{ file: string; address?: string; isSmall?: boolean }>();
  const isMissing = useSelected(({ project }) => project.catalog.pictures.faultOf(file) !== undefined);
  useEffect(() => {
    let isCurrent = true;
    if (isMissing) recent.delete(file);
    else void addressOf(file).then((address) => isCurrent && setLoaded({ file, address }));
    return () => void (isCurrent = false);
  }, [file, isMissing]);
  const box = { flex: 'none', height: size, ...(alt === undefined ? { width: size } : { maxWidth: '100%' }) };
  if (isMissing || loaded?.file !== file || !loaded.address)
    return alt === undefined ? <span style={box} /> : null;
  return (
    <img
      src={loaded.address}
      alt={alt ?? ''}
      // Pixel art blurs when it is smoothly enlarged.
      onLoad={({ currentTarget }) => setLoaded({ ...loaded, isSmall: currentTarget.naturalHeight < size })}
      style={{
        ...box,
        display: 'block',
        objectFit: 'contain',
        imageRendering: loaded.isSmall ? 'pixelated' : undefined,
      }}
    />
  );
}
