export { runSteps } from '../digest/run-steps.ts';
