import ArrowOutwardIcon from '@mui/icons-material/ArrowOutward';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import type { Field } from '../../../schemas/fields/descriptor';
import { referredId, targetKinds } from '../../../schemas/fields/references';
import { valueAt } from '../../../schemas/base/json-value';
import { targetOf } from '../../../shared/core/project/references';
import type { Suggestion } from '../../../shared/core/project/terms';
import { choicesFor } from '../../../shared/tools/words/field-words';
import { callHost } from '../../host/host';
import { reportError } from '../../state/actions';
import { currentWorkspace } from '../../state/app-state';
import { useSelected } from '../../state/live';
import { goToSource } from '../../state/navigation';
import { isGoToClick } from '../../ui/keys';
import { Picker } from '../../ui/Picker';
import { TermMark } from '../../ui/TermMark';
import { ToolButton } from '../../ui/ToolButton';
import { FieldFrame } from '../parts/FieldFrame';
import { asText, hasError, helpFor, typedValue, useForm, useWords, type FieldProps } from '../parts/form';
import { PicturePreview } from '../parts/PicturePreview';

function useImages(field: Field): Suggestion[] {
  const [images, setImages] = useState<Suggestion[]>([]);
  const wanted = field.type === 'image';
  const from = wanted && field.declaredAt ? (field.from ?? '.') : undefined;
  useEffect(() => {
    if (!wanted) return;
    const listed = from === undefined ? callHost('listImages', {}) : callHost('listPictures', { from });
    listed.then((paths) => setImages(paths.map((value) => ({ value }))), reportError);
  }, [wanted, from]);
  return images;
}

/** A reference, a vocabulary value, a condition or an image: typed freely, or picked from what exists. */
export function PickedField(props: FieldProps): ReactElement {
  const { field, value, path, problems } = props;
  const form = useForm();
  const text = asText(value);
  const beforeTyping = useRef(value);
  const leave = (): void => form.leave();
  const images = useImages(field);
  const kinds = field.type === 'reference' ? targetKinds(field) : undefined;
  const id = field.type === 'reference' ? referredId(field, value) : undefined;
  const target = useSelected(({ project }) =>
    kinds && id !== undefined ? targetOf(project.catalog, kinds, id) : undefined,
  );
  const words = useWords(field, value);
  const isOpen = useSelected(({ project }) =>
    field.type === 'term' ? !project.settings.vocabulary.has(field.vocabulary) : kinds === undefined,
  );
  const goTo = target && ((): void => goToSource({ kind: target.kind.name, id: text }));

  const write = (typed: string): void => form.type(path, typedValue(field, typed));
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
          text={words}
          open={isOpen}
          suggestions={() =>
            field.type === 'image' ? images : choicesFor(currentWorkspace().project, field, form.record)
          }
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
                <ToolButton label={`Go to ${words}`} hint={`Go to ${text}`} onClick={goTo}>
                  <ArrowOutwardIcon sx={{ fontSize: 14 }} />
                </ToolButton>
              </div>
            )
          }
          onType={(typed, isFirst) => {
            if (isFirst) beforeTyping.current = valueAt(form.record, path);
            write(typed);
          }}
          onCancel={() => {
            form.type(path, beforeTyping.current);
            leave();
          }}
          onPick={(picked) => {
            write(picked);
            leave();
          }}
          onLeave={leave}
        />
      </div>
      {field.type === 'image' && <PicturePreview {...props} field={field} />}
    </FieldFrame>
  );
}
