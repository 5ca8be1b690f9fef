/** The record of what administrators did. */
package dev.tickhost.api.audit;
