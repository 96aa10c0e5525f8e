import { Box, Button } from '@mui/material';
import type { ReactElement } from 'react';
import type { FieldOf } from '../../../schemas/fields/descriptor';
import { sameJson } from '../../../schemas/base/json-value';
import { quoted } from '../../../shared/base/wording';
import { pictureFile, picturesIn } from '../../../shared/core/project/pictures';
import { callHost } from '../../host/host';
import { edit, reportError } from '../../state/actions';
import { currentWorkspace, notify } from '../../state/app-state';
import { Picture } from '../../ui/Picture';
import { ProjectImage } from '../../ui/ProjectImage';
import { useForm, type FieldProps, type Form } from './form';

const HEIGHT = 96;

/** Looks through the game for the folder from which a field's paths start, and declares it. */
async function findFolder(form: Form, { declaredAt = [], from, label }: FieldOf<'image'>): Promise<void> {
  const { catalog, settingsEntry } = currentWorkspace().project;
  const paths = catalog
    .all(catalog.get(form.handle)?.kind.name ?? '')
    .flatMap(({ kind, value }) => picturesIn(kind.field, value))
    .filter(({ field }) => sameJson([...(field.declaredAt ?? [])], [...declaredAt]))
    .map(({ written }) => written);
  const found = await callHost('findPictures', { paths: [...new Set(paths)] });
  if (found === null || found === (from ?? '.') || !settingsEntry)
    return notify('info', `No other folder of the game has more of the pictures that ${label} names.`);
  edit(`Change where the paths of ${label} start`, (transaction) => {
    transaction.set(settingsEntry.handle, declaredAt, found);
    notify('success', `The paths of ${label} now start from ${quoted(found)}.`);
  });
}

/** The picture under its path's box. */
export function PicturePreview({
  field,
  value,
  problems,
}: FieldProps<FieldOf<'image'>>): ReactElement | null {
  const form = useForm();
  if (typeof value !== 'string' || value === '') return null;
  if (problems.some(({ code }) => code === 'missing-picture'))
    return <Button onClick={() => void findFolder(form, field).catch(reportError)}>Find the folder</Button>;
  return (
    <Box sx={{ mt: 1 }}>
      {field.declaredAt ? (
        <Picture file={pictureFile(field, value)} size={HEIGHT} alt={value} />
      ) : (
        <ProjectImage path={value} height={HEIGHT} />
      )}
    </Box>
  );
}
