import { reportError } from '../../state/actions';
import { openDialog, useApp } from '../../state/app-state';

function kindInSight(): string | undefined {
  const { route } = useApp.getState();
  return route.type === 'records' ? route.kind : undefined;
}

export function openImport(files: File[] = []): void {
  import('./ImportDialog').then(
    ({ ImportDialog }) => openDialog(<ImportDialog files={files} kind={kindInSight()} />),
    reportError,
  );
}

export function openSheetDialog(): void {
  import('./SheetDialog').then(
    ({ SheetDialog }) => openDialog(<SheetDialog kind={kindInSight()} />),
    reportError,
  );
}
