export { forwardTemplates, instantiate, type InstantiateOptions } from './instantiate.js';
export { CATALOGUE, catalogueEntry, catalogueSchema, searchCatalogue } from './catalogue/catalogue.js';
export type { CatalogueEntry } from './catalogue/entry.js';
