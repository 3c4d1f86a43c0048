export default `
-- No reference has the empty version, so each workflow's genes are worked out again when next read.
update workflow_contents set reference_version = '', content = content || '{"partlyTargeted": []}';
`;
