/** What is derived from the one definition of the API: type declarations, the block catalogue and the reference. */
package dev.tickhost.portal.catalogue;
