/** What every feature's routes share: problems, pages, the seam to blocking code and the OpenAPI document. */
package dev.tickhost.api.web;
