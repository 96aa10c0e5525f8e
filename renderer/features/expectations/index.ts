import FactCheckIcon from '@mui/icons-material/FactCheck';
import type { Feature } from '../../feature-api/feature';
import { ExpectationPreview } from './ExpectationPreview';
import { OutcomeMark } from './OutcomeMark';
import { subjectWidgets } from './subject-widgets';

export const feature: Feature = {
  kinds: {
    expectations: {
      icon: FactCheckIcon,
      Preview: ExpectationPreview,
      Marks: OutcomeMark,
      widgets: subjectWidgets,
    },
  },
};
