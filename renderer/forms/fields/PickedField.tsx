import ArrowOutwardIcon from '@mui/icons-material/ArrowOutward';
import { Box } from '@mui/material';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { titleAt } from '../../../shared/core/project/shown-title';
import { suggestionsFor, type Suggestion } from '../../../shared/core/project/terms';
import { callHost } from '../../host/host';
import { reportError } from '../../state/actions';
import { currentWorkspace } from '../../state/app-state';
import { useSelected } from '../../state/live';
import { goToSource } from '../../state/navigation';
import { isGoToClick } from '../../ui/keys';
import { Picker } from '../../ui/Picker';
import { ProjectImage } from '../../ui/ProjectImage';
import { TermMark } from '../../ui/TermMark';
import { ToolButton } from '../../ui/ToolButton';
import { FieldFrame } from '../parts/FieldFrame';
import { asText, hasError, helpFor, useForm, type FieldProps } from '../parts/form';

function useImages(wanted: boolean): Suggestion[] {
  const [images, setImages] = useState<Suggestion[]>([]);
  useEffect(() => {
    if (wanted)
      callHost('listImages', {}).then((paths) => setImages(paths.map((value) => ({ value }))), reportError);
  }, [wanted]);
  return images;
}

/** A reference, a vocabulary value, a condition or an image: typed freely, or picked from what exists. */
export function PickedField(props: FieldProps): ReactElement {
  const { field, value, path, problems } = props;
  const form = useForm();
  const text = asText(value);
  const beforeTyping = useRef<Pick<FieldProps, 'value'>>(undefined);
  const leave = (): void => {
    beforeTyping.current = undefined;
    form.leave();
  };
  const images = useImages(field.type === 'image');
  const kind = field.type === 'reference' ? field.kind : undefined;
  const title = useSelected(({ project }) => (kind === undefined ? undefined : titleAt(project, kind, text)));
  const isOpen = useSelected(({ project }) =>
    field.type === 'term' ? !project.settings.vocabulary.has(field.vocabulary) : kind === undefined,
  );
  const goTo =
    kind !== undefined && title !== undefined ? (): void => goToSource({ kind, id: text }) : undefined;
  const suggestions = (): Suggestion[] => {
    const { project } = currentWorkspace();
    const found = suggestionsFor(project, field, form.record);
    return kind === undefined
      ? found
      : found.map(({ value: id }) => ({ value: id, title: titleAt(project, kind, id) ?? id }));
  };
  const write = (typed: string): void => form.type(path, typed === '' && field.optional ? undefined : typed);
  return (
    <FieldFrame {...props}>
      <div
        onMouseDownCapture={(event) => {
          if (!goTo || !isGoToClick(event)) return;
          event.preventDefault();
          event.stopPropagation();
          goTo();
        }}
      >
        <Picker
          label={field.label}
          text={title ?? text}
          open={isOpen}
          suggestions={field.type === 'image' ? () => images : suggestions}
          error={hasError(problems)}
          helperText={helpFor(props)}
          start={
            field.type === 'term' && text !== '' ? (
              <TermMark vocabulary={field.vocabulary} value={text} />
            ) : undefined
          }
          end={
            goTo && (
              <div style={{ marginBlock: -6 }}>
                <ToolButton label={`Go to ${title}`} hint={`Go to ${text}`} onClick={goTo}>
                  <ArrowOutwardIcon sx={{ fontSize: 14 }} />
                </ToolButton>
              </div>
            )
          }
          onType={(typed) => {
            beforeTyping.current ??= { value };
            write(typed);
          }}
          onCancel={() => {
            if (beforeTyping.current) form.type(path, beforeTyping.current.value);
            leave();
          }}
          onPick={(picked) => {
            write(picked);
            leave();
          }}
          onLeave={leave}
        />
      </div>
      {field.type === 'image' && text !== '' && (
        <Box sx={{ mt: 1 }}>
          <ProjectImage path={text} height={96} />
        </Box>
      )}
    </FieldFrame>
  );
}
