/** Creators and administrators: signing up and in, tokens, invitations, quotas and suspension. */
package dev.tickhost.api.accounts;
