/** Lists a problem's folders, and points out what cannot be read. */
package io.gridjudge.judge.format.folders;
