import { Box, Stack, Tab, Tabs, Typography } from '@mui/material';
import { useMemo, useState, type ReactElement, type ReactNode } from 'react';
import type { ImportPlan } from '../../../shared/tools/import/plan';
import { previewLists, type PreviewList } from '../../../shared/tools/import/preview-lists';
import type { Problem } from '../../../shared/core/problems/problem';
import { formatNumber } from '../../ui/format';
import { Message } from '../../ui/Message';
import { SeverityIcon } from '../../ui/ProblemNote';
import { VirtualList } from '../../ui/VirtualList';

const LOOK = {
  '& [role="listitem"]': {
    display: 'flex',
    alignItems: 'center',
    gap: 1.5,
    px: 1.5,
    borderBottom: 1,
    borderColor: 'divider',
  },
  '& .clamped': {
    flex: 1,
    minWidth: 0,
    display: '-webkit-box',
    WebkitBoxOrient: 'vertical',
    WebkitLineClamp: 2,
    overflow: 'hidden',
    overflowWrap: 'anywhere',
  },
  '& del.clamped': { flex: '0 1 auto', maxWidth: '35%', color: 'error.main', textDecoration: 'none' },
  '& ins': { color: 'success.main', textDecoration: 'none' },
};

function Lines({ list: { title, lines, whenEmpty } }: { list: PreviewList }): ReactElement {
  if (lines.length === 0)
    return (
      <Typography color="textSecondary" sx={{ m: 'auto' }}>
        {whenEmpty}
      </Typography>
    );
  return (
    <VirtualList count={lines.length} rowHeight={46} role="list" aria-label={title} tabIndex={0}>
      {(index, style) => {
        const { subject, place, text = '', change, severity } = lines[index] ?? {};
        return (
          <div key={index} role="listitem" style={style}>
            <Box sx={{ width: 280, flex: 'none' }} title={`${subject}\n${place}`}>
              <Typography noWrap variant="body2" sx={{ fontWeight: 600 }}>
                {subject}
              </Typography>
              <Typography noWrap variant="caption" component="div" color="textSecondary">
                {place}
              </Typography>
            </Box>
            {severity && <SeverityIcon severity={severity} />}
            {change ? (
              <>
                <Typography variant="body2" component="del" className="clamped" title={change.before}>
                  {change.before}
                </Typography>
                →
                <Typography variant="body2" component="ins" className="clamped" title={change.after}>
                  {change.after}
                </Typography>
              </>
            ) : (
              <Typography variant="body2" className="clamped" title={text}>
                <Message text={text} />
              </Typography>
            )}
          </div>
        );
      }}
    </VirtualList>
  );
}

interface Props {
  plan: ImportPlan;
  problems?: readonly Problem[];
  /** A last tab, in which the file's fields can be remapped. */
  fields?: { title: string; view: ReactNode };
}

/** What an import would do, one tab for each outcome. */
export function PlanView({ plan, problems, fields }: Props): ReactElement {
  const lists = useMemo(() => previewLists(plan, problems), [plan, problems]);
  const [chosen, setChosen] = useState<string>();
  const titles = [...(plan.refusal ? [] : lists.map(({ title }) => title)), ...(fields ? ['fields'] : [])];
  const title =
    titles.find((each) => each === chosen) ??
    (plan.refusal ? undefined : lists.find(({ count }) => count > 0)?.title) ??
    titles[0];
  const list = lists.find((each) => each.title === title);
  return (
    <Stack
      sx={{
        border: 1,
        borderColor: 'divider',
        borderRadius: 1,
        height: 'clamp(230px, 92vh - 424px, 560px)',
        flex: 'none',
        ...LOOK,
      }}
    >
      <Tabs
        value={title}
        onChange={(_event, value: string) => setChosen(value)}
        variant="scrollable"
        scrollButtons={false}
        aria-label="Preview of the import"
        sx={{ flex: 'none', borderBottom: 1, borderColor: 'divider' }}
      >
        {!plan.refusal &&
          lists.map(({ title: name, count }) => (
            <Tab
              key={name}
              value={name}
              label={`${name} ${formatNumber(count)}`}
              sx={name === 'Skipped' && count > 0 ? { color: 'warning.main' } : undefined}
            />
          ))}
        {fields && <Tab value="fields" label={fields.title} onFocus={() => setChosen('fields')} />}
      </Tabs>
      <Stack
        role="tabpanel"
        aria-label={list?.title ?? fields?.title}
        onFocus={() => setChosen(title)}
        sx={{ flex: 1, minHeight: 0 }}
      >
        {list ? <Lines key={list.title} list={list} /> : fields?.view}
      </Stack>
    </Stack>
  );
}
