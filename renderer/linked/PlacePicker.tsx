import type { ReactElement } from 'react';
import { IN_PROJECT } from '../../shared/core/store/link';
import type { RecordPlace } from '../../shared/tools/links/places';
import { callHost } from '../host/host';
import { useSelected } from '../state/live';
import { Picker } from '../ui/Picker';
import { useAnswer, type Answer } from './use-answer';
import { fileAndLine } from './words';

/** Where the game's files can take a new record. A kind that is not linked has no places. */
export function usePlaces(kind: string | undefined): Answer<RecordPlace[]> {
  const isLinked = useSelected(({ project }) => project.settings.sources.some((each) => each.kind === kind));
  const answer = useAnswer(isLinked ? kind : undefined, () => callHost('recordPlaces', { kind: kind ?? '' }));
  return answer.isCurrent ? answer : { isCurrent: false };
}

interface Props {
  label: string;
  places: readonly RecordPlace[];
  value: string | undefined;
  onPick: (place: string) => void;
}

export function PlacePicker({ label, places, value, onPick }: Props): ReactElement {
  const options = [
    ...places.map((place) => ({ key: place.key, title: place.label, where: fileAndLine(place) })),
    { key: IN_PROJECT, title: 'A file of the project', where: 'not in the game' },
  ].map((option, at, all) => ({
    ...option,
    // The list shows this beside the title, and two groups may start on one line.
    name:
      all.findIndex(({ where }) => where === option.where) === at
        ? option.where
        : `${option.where} ${option.title}`,
  }));
  const chosen = options.find(({ key }) => key === value);
  return (
    <Picker
      label={label}
      text={chosen?.title ?? ''}
      placeholder="Choose a group or file"
      helperText={chosen?.where}
      suggestions={() => options.map(({ name, title }) => ({ value: name, title }))}
      onPick={(name) => onPick(options.find((each) => each.name === name)?.key ?? IN_PROJECT)}
    />
  );
}
