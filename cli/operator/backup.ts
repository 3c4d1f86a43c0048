import type { Command } from "commander";

export function addBackupCommands(_program: Command, _environment: Record<string, string>): void {}
