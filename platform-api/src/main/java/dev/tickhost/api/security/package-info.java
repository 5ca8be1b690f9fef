/** Who is calling, and which routes they may call. */
package dev.tickhost.api.security;
