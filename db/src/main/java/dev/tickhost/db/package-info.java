/** The schema and its migrations, the embedded PostgreSQL, and backups. */
package dev.tickhost.db;
