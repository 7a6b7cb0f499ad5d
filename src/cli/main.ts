#!/usr/bin/env node
// The softmax command.
import { Command, CommanderError } from 'commander';
import { Failure, isClosedPipe, reportFailure } from './failure';
import { addReadFlags, addTrainFlags } from './flags';
import { predict } from './predict';
import { train } from './train';

const program = new Command('softmax')
  .description('Train a softmax regression on a CSV, and predict with it.')
  .exitOverride()
  .configureOutput({ outputError: () => undefined });

addTrainFlags(program.command('train'))
  .description('fit a model and report how good it is')
  .argument('<file>', 'a table with a column of classes')
  .option('--out <model>', 'save the model, by custom as NAME.softmax.json')
  .option('--one-vs-rest', 'compare with one logistic regression per class, on the same split')
  .option('--json', 'print the report as JSON')
  .action(train);

addReadFlags(program.command('predict'))
  .description("add a model's predictions to a table")
  .argument('<model>', 'a model saved by train')
  .argument('<file>', "a table with the model's columns")
  .option('--out <csv>', 'write the table here instead of to standard output')
  .option('--json', 'print the predictions as JSON')
  .action(predict);

process.stdout.on('error', (error) => {
  if (!isClosedPipe(error)) throw error;
});

program.parseAsync().catch((error: unknown) => {
  if (isClosedPipe(error)) return;
  if (error instanceof Failure) reportFailure(error.problem);
  else if (!(error instanceof CommanderError)) throw error;
  else if (error.code.startsWith('commander.help')) process.exitCode = error.exitCode;
  else
    reportFailure({
      code: 'usage',
      message: `${error.message.replace(/^error: /, '')}. See softmax --help.`,
    });
});
