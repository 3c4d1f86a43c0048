import type { Command } from "commander";

export function addDoctorCommand(_program: Command, _environment: Record<string, string>): void {}
