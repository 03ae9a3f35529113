// Adds what this checkout offers to test/contract/released. Run it at a release; it needs `redis-server`.
process.env.PAWNPRINT_RECORD_CONTRACT = '1';
process.argv.push('contract');
await import('./test.js');
