import type { Generated } from "kysely";
import type { Application } from "../../../contract/workflows.ts";

export interface AccountTables {
  workspaces: {
    id: Generated<number>;
    name: string;
    trial: Generated<boolean>;
    createdAt: Generated<string>;
  };
  users: {
    id: Generated<number>;
    email: string;
    passwordHash: string;
    firstName: string;
    lastName: string;
    /** The provider's administrator. That alone gives no access to a workspace's data. */
    isAdmin: Generated<boolean>;
    lastRoleId: number | null;
    createdAt: Generated<string>;
  };
  roles: {
    id: Generated<number>;
    userId: number;
    workspaceId: number;
    level: number;
    apps: Generated<Application[]>;
  };
  tokens: { id: Generated<number>; hash: string; userId: number; roleId: number | null; expiresAt: string };
  auditEvents: {
    id: Generated<number>;
    workspaceId: number | null;
    userId: number | null;
    action: string;
    ids: Record<string, number | number[]>;
    createdAt: Generated<string>;
  };
}
