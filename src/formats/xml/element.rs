//! An XML document as a tree, with a limit on its depth.
//! Not roxmltree: it refuses a whole collection for a bare `&` or an `&nbsp;` in one title.

use quick_xml::events::{BytesRef, BytesStart, Event};
use quick_xml::{Reader, XmlVersion, escape};

use crate::cancel::Cancel;
use crate::formats::{MAX_DEPTH, ReadError, ReadFault, shortened};
use crate::words::msg;

/// Names are kept without their namespace prefix.
#[derive(Debug, Default)]
pub struct Element {
    pub name: Box<str>,
    attributes: Box<[(Box<str>, Box<str>)]>,
    text: String,
    /// How much of its parent's text comes before it.
    offset: usize,
    /// How many levels of elements it has within it.
    pub height: usize,
    pub children: Vec<Element>,
}

impl Element {
    /// The root element.
    pub fn parse(document: &str, cancel: &Cancel) -> Result<Self, ReadError> {
        Self::parse_keeping(document, cancel, |_| Ok(true))
    }

    /// Shows each element to `keep` as it closes. Those that it does not keep take no memory.
    pub fn parse_keeping(
        document: &str,
        cancel: &Cancel,
        keep: impl FnMut(&Self) -> Result<bool, ReadFault>,
    ) -> Result<Self, ReadError> {
        let mut reader = Reader::from_str(document);
        reader.config_mut().expand_empty_elements = true;
        // Titles with a bare `&` are common in files that people edit.
        reader.config_mut().allow_dangling_amp = true;
        Self::parse_root(&mut reader, cancel, keep).map_err(|cause| {
            let read = document.bytes().take(reader.buffer_position() as usize);
            cause.at_line(1 + read.filter(|&byte| byte == b'\n').count())
        })
    }

    fn parse_root(
        reader: &mut Reader<&[u8]>,
        cancel: &Cancel,
        mut keep: impl FnMut(&Self) -> Result<bool, ReadFault>,
    ) -> Result<Self, ReadFault> {
        let mut open: Vec<Self> = Vec::new();
        loop {
            let text = match reader.read_event().map_err(damaged)? {
                _ if cancel.is_cancelled() => return Err(ReadFault::Cancelled),
                Event::Start(_) if open.len() == MAX_DEPTH => return Err(ReadFault::TooDeep),
                Event::Start(tag) => {
                    open.push(Self::of_tag(&tag)?);
                    continue;
                }
                Event::End(_) => {
                    let closed = open.pop().unwrap_or_default();
                    match open.last_mut() {
                        Some(parent) if keep(&closed)? => {
                            parent.height = parent.height.max(closed.height + 1);
                            parent.children.push(Self {
                                offset: parent.text.len(),
                                ..closed
                            });
                        }
                        Some(_) => {}
                        None => return Ok(closed),
                    }
                    continue;
                }
                Event::Eof => return Err(ReadFault::Damaged(msg!(read_xml_unclosed))),
                Event::Text(text) => text.into_inner(),
                Event::CData(text) => text.into_inner(),
                Event::GeneralRef(reference) => resolve(&reference).into(),
                _ => continue,
            };
            if let Some(element) = open.last_mut() {
                element.text.push_str(&text);
            }
        }
    }

    fn of_tag(tag: &BytesStart) -> Result<Self, ReadFault> {
        let mut attributes = Vec::new();
        // The check for repeated names takes quadratic time.
        for attribute in tag.attributes().with_checks(false) {
            let attribute = attribute.map_err(damaged)?;
            let value = attribute.normalized_value(XmlVersion::Implicit1_0);
            let value = value.unwrap_or_else(|_| attribute.value.clone());
            attributes.push((attribute.key.local_name().as_ref().into(), value.into()));
        }
        Ok(Self {
            name: tag.local_name().as_ref().into(),
            attributes: attributes.into(),
            ..Self::default()
        })
    }

    pub fn attributes(&self) -> impl Iterator<Item = (&str, &str)> {
        self.attributes.iter().map(|it| (&*it.0, &*it.1))
    }

    pub fn attribute(&self, name: &str) -> Option<&str> {
        Some(self.attributes().find(|it| it.0 == name)?.1)
    }

    /// The attribute, or nothing.
    pub fn get(&self, name: &str) -> &str {
        self.attribute(name).unwrap_or_default()
    }

    pub fn number(&self, attribute: &str) -> Option<usize> {
        self.attribute(attribute)?.trim().parse().ok()
    }

    pub fn child(&self, name: &str) -> Option<&Self> {
        self.children.iter().find(|child| *child.name == *name)
    }

    /// The outermost elements of this name below this one, in order.
    pub fn descendants(&self, name: &str) -> Vec<&Self> {
        let mut found = Vec::new();
        for child in &self.children {
            if *child.name == *name {
                found.push(child);
            } else {
                found.extend(child.descendants(name));
            }
        }
        found
    }

    /// Its own text and that of the elements within it, in the order of the document.
    pub fn text(&self) -> String {
        let (mut text, mut offset) = (String::new(), 0);
        for child in &self.children {
            text = text + &self.text[offset..child.offset] + &child.text();
            offset = child.offset;
        }
        text + &self.text[offset..]
    }
}

/// Only characters and XML's own five entities are known; a document cannot define more.
fn resolve(reference: &BytesRef) -> String {
    match reference.resolve_char_ref() {
        Ok(Some(character)) => character.into(),
        _ => escape::resolve_predefined_entity(reference)
            .unwrap_or(" ")
            .into(),
    }
}

fn damaged(error: impl std::fmt::Display) -> ReadFault {
    ReadFault::Damaged(msg!(
        read_xml_damaged,
        error_text = shortened(&error.to_string())
    ))
}
