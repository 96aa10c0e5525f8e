import AddIcon from '@mui/icons-material/Add';
import { Button, ListItemButton, Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { valueAt } from '../../../schemas/base/json-value';
import { project as settingsKind, SETTINGS_FILE } from '../../../schemas/settings/project';
import { fieldDeclarationsPath } from '../../../shared/core/editing/declare';
import { recordKinds } from '../../../shared/core/project/settings';
import { pluralize } from '../../../shared/base/wording';
import { openDialog } from '../../state/app-state';
import { useProject } from '../../state/live';
import { goToKind, goToPage } from '../../state/navigation';
import { EmptyState } from '../../ui/EmptyState';
import { KindDeclaration } from './KindDeclaration';
import { NewKindDialog } from './NewKindDialog';

export const OWN_FIELDS_PAGE = 'own-fields';

const show = (kind: string): void => goToPage(OWN_FIELDS_PAGE, kind);

export function OwnFieldsPage({ argument }: { argument?: string }): ReactElement {
  const { settings, settingsEntry } = useProject();
  const kinds = recordKinds(settings.registry);
  const kind = kinds.find(({ name }) => name === argument) ?? kinds[0];
  if (!settingsEntry?.value || !kind) {
    return (
      <EmptyState
        title={`${SETTINGS_FILE} cannot be read`}
        advice="Fields and kinds are declared in it, so repair it first."
      >
        <Button onClick={() => goToKind(settingsKind.name)}>Open the settings</Button>
      </EmptyState>
    );
  }
  return (
    <Stack direction="row" sx={{ flex: 1, minHeight: 0 }}>
      <Stack
        role="group"
        aria-label="Kinds"
        sx={{ width: 204, flex: 'none', p: 0.75, overflowY: 'auto', borderRight: 1, borderColor: 'divider' }}
      >
        <Button
          variant="outlined"
          startIcon={<AddIcon />}
          sx={{ mb: 0.75, flex: 'none' }}
          onClick={() => openDialog(<NewKindDialog onDeclared={show} />)}
        >
          New kind
        </Button>
        {kinds.map(({ name, plural }) => {
          const declared = valueAt(settingsEntry.value, fieldDeclarationsPath(settingsEntry.value, name));
          return (
            <ListItemButton
              key={name}
              selected={name === kind.name}
              aria-current={name === kind.name}
              onClick={() => show(name)}
              sx={{ flex: 'none', height: 28, px: 1, gap: 1, borderRadius: 1 }}
            >
              <Typography variant="body2" noWrap sx={{ flex: 1 }}>
                {plural}
              </Typography>
              <Typography variant="caption" color="textSecondary">
                {Array.isArray(declared) && declared.length > 0 && pluralize(declared.length, 'field')}
              </Typography>
            </ListItemButton>
          );
        })}
      </Stack>
      <KindDeclaration key={kind.name} kind={kind} settings={settingsEntry} />
    </Stack>
  );
}
