import type { Command } from "commander";

export function addAnnotateCommand(_program: Command): void {}
