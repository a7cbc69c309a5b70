export { createMcpServer, serveMcp, type McpOptions } from './create-mcp-server.js';
