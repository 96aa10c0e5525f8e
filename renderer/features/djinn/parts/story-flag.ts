import { termField } from '../../../../shared/tools/words/field-words';

export const STORY_FLAG = termField('storyFlags');
