/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "build/xml.h"

#include "base/c_string.h"
#include "base/report.h"

#include <libxml/parser.h>
#include <string.h>

static const char *text_of(const xmlNode *first)
{
  VECTOR(char) text = {0};
  for (const xmlNode *node = first; node; node = node->next)
    if (node->type == XML_TEXT_NODE || node->type == XML_CDATA_SECTION_NODE)
      for (const xmlChar *letter = node->content; *letter; letter++)
        APPEND(text, (char)*letter);
  struct ccrh_span kept = {text.items, text.count};
  while (kept.length && strchr(" \t\r\n", *kept.start))
    kept = (struct ccrh_span){kept.start + 1, kept.length - 1};
  while (kept.length && strchr(" \t\r\n", kept.start[kept.length - 1]))
    kept.length--;
  return kept.length ? copy_span(kept) : "";
}

static struct element convert(const xmlNode *node)
{
  struct element element = {copy_text((const char *)node->name),
                            text_of(node->children),
                            (unsigned)xmlGetLineNo(node),
                            {0},
                            {0}};
  for (const xmlAttr *attribute = node->properties; attribute; attribute = attribute->next) {
    APPEND(element.attributes, copy_text((const char *)attribute->name));
    APPEND(element.attributes, text_of(attribute->children));
  }
  for (const xmlNode *child = node->children; child; child = child->next)
    if (child->type == XML_ELEMENT_NODE) {
      struct element converted = convert(child);
      APPEND(element.children, converted);
    }
  return element;
}

const struct element *parse_xml(const char *path, struct ccrh_span contents)
{
  xmlResetLastError();
  xmlDoc *document = xmlReadMemory(contents.start, (int)contents.length, NULL, NULL,
                                   XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING |
                                       XML_PARSE_BIG_LINES);
  const xmlError *error = xmlGetLastError();
  struct element *root = NULL;
  report_location =
      (struct ccrh_location){.file = path, .line = !document && error ? (unsigned)error->line : 0};
  if (!document)
    report_error("this is not well-formed XML in UTF-8: %.*s",
                 error && error->message ? (int)strcspn(error->message, "\n") : 11,
                 error && error->message ? error->message : "it is empty");
  else if (document->intSubset)
    report_error("this has a DOCTYPE, which no project file of CS+ has");
  else
    *(root = allocate(sizeof *root)) = convert(xmlDocGetRootElement(document));
  report_location = (struct ccrh_location){0};
  xmlFreeDoc(document);
  return root;
}

const struct element *child_named(const struct element *parent, const char *name)
{
  if (parent)
    for (EACH(child, parent->children))
      if (same_text(child->name, name))
        return child;
  return NULL;
}

const char *child_text(const struct element *parent, const char *name)
{
  const struct element *child = child_named(parent, name);
  return child ? child->text : "";
}

const char *attribute_text(const struct element *element, const char *name)
{
  for (size_t i = 0; element && i < element->attributes.count; i += 2)
    if (same_text(element->attributes.items[i], name))
      return element->attributes.items[i + 1];
  return "";
}
