import type { Command } from "commander";

export function addReferenceCommands(_program: Command): void {}
