export { Passage } from './passage.js';
export { type Spot, Spotter, valuesOf } from './spotter.js';
