import { loadSolver } from '../shared/node/solver';
import { compareWithBruteForce } from './brute-force';
import { beforeEachRun, isRepeat, leaveToHighs } from './tuned-highs';

const { HUNT_SOLVES = '50000', HUNT_SEED = '1', HUNT_HIGHS, HUNT_PRESOLVE } = process.env;
const [wanted, first] = [Number(HUNT_SOLVES), Number(HUNT_SEED)];
if (!(wanted > 0) || !Number.isInteger(first))
  throw new Error('HUNT_SOLVES must be a number above 0, and HUNT_SEED a whole number.');

const totals = { projects: 0, solves: 0, reaches: 0, byHighs: 0, repeats: 0, faults: 0 };
if (HUNT_HIGHS || HUNT_PRESOLVE) leaveToHighs();
const highs = beforeEachRun(await loadSolver(), (model) => {
  totals.byHighs++;
  if (isRepeat(model)) totals.repeats++;
  else if (HUNT_PRESOLVE) model.options.set('presolve', 'on');
});

while (totals.solves < wanted) {
  const { solves, reaches, faults } = compareWithBruteForce(highs, first + totals.projects++);
  for (const fault of faults) console.log(fault);
  totals.solves += solves;
  totals.reaches += reaches;
  totals.faults += faults.length;
  if (totals.projects % 250 === 0 || totals.solves >= wanted)
    console.log(
      `${totals.solves} solves and ${totals.reaches} questions of reach in ${totals.projects} projects: ` +
        `${totals.faults} wrong or unproved, ${totals.byHighs} runs of HiGHS, ${totals.repeats} of them repeats, ` +
        `${Math.round(process.cpuUsage().user / 1e6)} s of CPU.`,
    );
}
if (totals.faults > 0) throw new Error('The solver and brute force disagree.');
