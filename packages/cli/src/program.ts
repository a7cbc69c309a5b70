import { createRequire } from 'node:module';
import { Command } from 'commander';
import { datasetCommand } from './commands/dataset.js';
import { evaluateCommand } from './commands/evaluate.js';
import { querifyCommand } from './commands/querify.js';
import { relationsCommand } from './commands/relations.js';
import { suggestCommand } from './commands/suggest.js';
import { exportCommand } from './commands/export.js';
import { extractCommand } from './commands/extract.js';
import { queryCommand } from './commands/query.js';
import { textCommand } from './commands/text.js';
import { clusterWordsCommand } from './commands/cluster-words.js';
import { fillCommand } from './commands/fill.js';
import { indexCommand } from './commands/index-corpus.js';
import { scoreTacCommand } from './commands/score-tac.js';
import { trainSvmCommand } from './commands/train-svm.js';
import { readCommand } from './commands/read.js';
import { mcpCommand } from './commands/mcp.js';
import { serveCommand } from './commands/serve.js';
import { studioCommand } from './commands/studio.js';

const { version } = createRequire(import.meta.url)('../package.json') as { version: string };

/** Ends each usage error by naming the help of the command that was misused. */
function pointToHelp(command: Command, path = command.name()): Command {
  for (const child of command.commands) pointToHelp(child, `${path} ${child.name()}`);
  return command.showHelpAfterError(`See "${path} --help".`);
}

/** Each command declares its options here and loads the code that runs it only when called, to start quickly. */
export function createProgram(): Command {
  const program = new Command('askfacts')
    .description('Turns text into facts with evidence. Define a relation by writing a question.')
    .version(version)
    .addCommand(extractCommand())
    .addCommand(queryCommand())
    .addCommand(exportCommand())
    .addCommand(textCommand())
    .addCommand(relationsCommand())
    .addCommand(suggestCommand())
    .addCommand(evaluateCommand())
    .addCommand(querifyCommand())
    .addCommand(datasetCommand())
    .addCommand(readCommand())
    .addCommand(indexCommand())
    .addCommand(fillCommand())
    .addCommand(clusterWordsCommand())
    .addCommand(trainSvmCommand())
    .addCommand(scoreTacCommand())
    .addCommand(studioCommand())
    .addCommand(serveCommand())
    .addCommand(mcpCommand());
  return pointToHelp(program);
}
