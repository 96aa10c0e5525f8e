import { Failure } from '../../../shared/base/failure';
import type { SheetFormat } from '../../../shared/tools/sheets/sheet';
import { extensionOf, refuseOversize } from '../../../shared/tools/sources/source-files';
import { poText } from '../../../shared/tools/texts/po-text';
import { planTranslations } from '../../../shared/tools/texts/take-translations';
import { translatorFile, type ReturnedFile } from '../../../shared/tools/texts/translator-file';
import { readTranslatorSheet, translatorTable } from '../../../shared/tools/texts/translator-sheet';
import { callHost } from '../../host/host';
import { currentWorkspace, openDialog } from '../../state/app-state';
import { download, downloadSheet, readChosen } from '../import/files';
import { ReturnedDialog } from './ReturnedDialog';

export async function writeFile(language: string, format: SheetFormat | 'po'): Promise<void> {
  const file = translatorFile(currentWorkspace().project, language);
  if (format === 'po') download(await callHost('makePo', file), `${language}.po`);
  else await downloadSheet(translatorTable(file), language, format);
}

async function returnedFile(file: File): Promise<ReturnedFile> {
  const { name } = file;
  if (extensionOf(name) !== 'po')
    return (await readChosen([file])).map(readTranslatorSheet)[0] as ReturnedFile;
  refuseOversize(name, file.size);
  const { text, note } = poText({ path: name, name, bytes: new Uint8Array(await file.arrayBuffer()) });
  const read = await callHost('readPo', { name, text });
  return { ...read, notes: [...(note ? [note] : []), ...read.notes] };
}

export async function readFile(language: string, [file, another]: File[]): Promise<void> {
  if (!file) return;
  if (another) throw new Failure('Read one file back at a time.');
  const returned = await returnedFile(file);
  // A file for another language is refused here, before any dialog.
  planTranslations(currentWorkspace().project, language, returned);
  openDialog(<ReturnedDialog language={language} file={returned} />);
}
