import type { Command } from "commander";

export function addWorkerCommand(_program: Command, _environment: Record<string, string>): void {}
