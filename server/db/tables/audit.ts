export interface AuditTables {
  /** The hash chain over `auditEvents`, in the order of their commits. Only a trigger writes it. */
  auditLinks: { position: number; eventId: number; hash: Uint8Array };
}
