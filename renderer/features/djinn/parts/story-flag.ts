import type { Field } from '../../../../schemas/fields/descriptor';

/** For showing and picking a flag outside its record's form. */
export const STORY_FLAG: Field = { type: 'term', label: 'Story flag', vocabulary: 'storyFlags' };
