import type { Command } from "commander";

export function addAnalyseCommand(_program: Command): void {}
