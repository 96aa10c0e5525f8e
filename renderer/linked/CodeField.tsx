import { Box, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { formatPath, samePath, type Path } from '../../schemas/base/json-value';
import { fieldAt } from '../../schemas/fields/walk';
import type { Entry } from '../../shared/core/project/entry';
import type { Handle } from '../../shared/core/store/draft';
import type { WrittenCode } from '../../shared/core/store/link';
import { followPath, valueOf } from '../../shared/core/workspace/sharing';
import { useSelected } from '../state/live';
import { SourceText } from './SourceText';
import { fileAndLine } from './words';

/** The code that the game has in place of a field's value. */
export function useCodeAt(handle: Handle, path: Path): WrittenCode | undefined {
  return useSelected(({ project, documents }) => {
    const { link, value } = project.catalog.get(handle) ?? {};
    const named = link?.code.filter((each) => !each.isPart && each.path.at(-1) === path.at(-1));
    if (!named?.length) return undefined;
    const savedPath = followPath(value, valueOf(documents.savedDraftOf(handle)), path);
    return savedPath && named.find((each) => samePath(each.path, savedPath));
  });
}

export function CodeField({ label, code }: { label: string; code: WrittenCode }): ReactElement {
  return (
    <Box
      role="group"
      aria-label={label}
      data-path={code.isPart ? undefined : formatPath(code.path)}
      sx={{ gridColumn: '1 / -1', minWidth: 0 }}
    >
      <Typography variant="caption" component="p" color="textSecondary">
        <strong>{label}</strong> is code, which can be changed only in {fileAndLine(code)}.
      </Typography>
      <SourceText text={code.text} line={code.line} maxHeight={160} />
    </Box>
  );
}

/** A record's code that stands in no field of its kind, such as a method. */
export function OtherCode({ entry: { link, kind, value } }: { entry: Entry }): ReactElement {
  const isField = ({ path, isPart }: WrittenCode): boolean => {
    const parent = fieldAt(kind.field, value, path.slice(0, -1));
    return !isPart && parent?.type === 'group' && Object.hasOwn(parent.fields, String(path.at(-1)));
  };
  return (
    <>
      {link?.code
        .filter((code) => !isField(code))
        .map((code, at) => (
          <CodeField
            key={at}
            label={code.isPart ? `Part of ${formatPath(code.path) || 'the record'}` : formatPath(code.path)}
            code={code}
          />
        ))}
    </>
  );
}
