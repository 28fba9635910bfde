#pragma once

#include <QString>

namespace replab {

// A lesson's Markdown as HTML that holds only paragraphs, lists, emphasis and code.
// Images and links are dropped and tags stay text, so a lesson can load nothing.
QString safe_html(const QString& markdown);

// Keeps a number and its unit on one line.
QString unbroken_units(QString text);

// Lets a line break only at a space, and not at the hyphens of a flag or a path.
QString unbroken_words(QString text);

}  // namespace replab
