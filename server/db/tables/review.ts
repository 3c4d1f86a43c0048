export interface ReviewTables {}
