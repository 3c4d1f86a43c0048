import type { Generated } from "kysely";
import type { Mail } from "../../../contract/api/mail.ts";
import type { Applicant, Registration } from "../../../contract/api/registrations.ts";
import type { Application } from "../../../contract/workflows.ts";
import type { TokenKind } from "../../accounts/actor.ts";
import type { KeyPurpose } from "../../accounts/one_time_keys.ts";

interface PostalAddress {
  street: string | null;
  city: string | null;
  postCode: string | null;
  country: string | null;
}

export interface AccountTables {
  workspaces: PostalAddress & {
    id: Generated<number>;
    name: string;
    trial: Generated<boolean>;
    requireTotp: Generated<boolean>;
    companyNumber: string | null;
    vatNumber: string | null;
    phone: string | null;
    email: string | null;
    createdAt: Generated<string>;
  };
  users: {
    id: Generated<number>;
    email: string;
    /** None until the invitation is accepted. */
    passwordHash: string | null;
    firstName: string;
    lastName: string;
    titleBefore: string | null;
    titleAfter: string | null;
    nick: string | null;
    phone: string | null;
    /** It is asked for only once a code has confirmed it, which sets `totpEnabled`. */
    totpSecret: string | null;
    totpEnabled: Generated<boolean>;
    /** The time step of the last code taken. Neither it nor an earlier one is taken again. */
    totpLastStep: Generated<number>;
    recoveryHashes: Generated<string[]>;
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
  /** A token is deleted with its role. */
  tokens: {
    id: Generated<number>;
    hash: string;
    kind: TokenKind;
    name: string | null;
    userId: number;
    roleId: number | null;
    createdAt: Generated<string>;
    expiresAt: string;
    lastUsedAt: string | null;
  };
  oneTimeKeys: {
    id: Generated<number>;
    hash: string;
    userId: number;
    purpose: KeyPurpose;
    passwordHash: string | null;
    expiresAt: string;
  };
  registrations: PostalAddress & {
    id: Generated<number>;
    status: Generated<Registration["status"]>;
    name: string;
    apps: Application[];
    people: Applicant[];
    passwordHash: string | null;
    reason: string | null;
    workspaceId: number | null;
    createdAt: Generated<string>;
    decidedAt: string | null;
  };
  mails: {
    id: Generated<number>;
    recipient: string;
    title: string;
    /** Dropped once the mail is sent, has failed for good or has expired. */
    body: string | null;
    status: Mail["status"];
    attempts: Generated<number>;
    error: string | null;
    createdAt: Generated<string>;
  };
  auditEvents: {
    id: Generated<number>;
    workspaceId: number | null;
    userId: number | null;
    action: string;
    ids: Record<string, number | number[]>;
    createdAt: Generated<string>;
  };
}
