<?php
// WordPress reads only straight quotes, and ends a shortcode at its first `]`. Editors curl quotes, and turn an
// escaped quote or bracket back into the sign itself. So the plugin reads its own attributes.

namespace Smallball;

defined('ABSPATH') || exit;

// Loops over a value are possessive (`*+`): any other kind overflows PCRE's stack on a few kilobytes.
const TERMS = <<<'REGEX'
    (?(DEFINE)
        (?<space> \s | \xC2\xA0 | \xE2\x80\x8B | &nbsp; | <br\s?/?> )
        (?<double> " | “ | ” | „ | ″ | &(?:quot|[lr]dquo|bdquo|Prime|\#0*(?:34|822[012]|8243)); )
        (?<single> ' | ‘ | ’ | ‚ | ′ | &(?:apos|[lr]squo|sbquo|prime|\#0*(?:39|821[678]|8242)); )
        (?<quote> (?&double) | (?&single) )
        # A quote closes a value if the next attribute or the tag's end comes before any other quote.
        (?<closes> (?= (?!\w) (?: (?!(?&quote)) [^][=] )*+ [=\]] ) )
        # A quote that was left open must not take the next paragraph or shortcode.
        (?<sign> (?! \[/?smallball | \n\s*\n | </p> ) . )
        # Nor the next attribute. ["This"] is passed over whole, since it looks like the tag's end.
        (?<text> \[ (?: [^][=]*? (?&quote) ){2} [^][=]*+ \] | (?! \s [\w-]++ = (?&quote) ) (?&sign) )
    )
    REGEX;

/** Straight quotes are tried first, so that a curled one between them is only text. */
const ATTRIBUTE = <<<'REGEX'
    (?<name> [\w-]++ ) (?: \s*+ = \s*+ (?|
          "          (?<value> (?: (?! " )                     (?&sign) )*+ ) " (?&closes)
        | '          (?<value> (?: (?! ' )                     (?&sign) )*+ ) ' (?&closes)
        | (?&double) (?<value> (?: (?! (?&double) (?&closes) ) (?&text) )*+ ) (?&double)
        | (?&single) (?<value> (?: (?! (?&single) (?&closes) ) (?&text) )*+ ) (?&single)
        |            (?<value> (?: (?! (?&space) )             [^]]     )*+ )
    ) )?
    REGEX;

function pattern(string $expression): string
{
    return '~' . $expression . TERMS . '~xs';
}

/** Escapes the signs in each value that WordPress would take for a shortcode's end, a tag or a new line. */
function with_values_escaped(string $text): string
{
    $entities = ['[' => '&#091;', ']' => '&#093;', '<' => '&lt;', '>' => '&gt;', "\n" => '&#10;'];
    $escape = fn($attribute) => strtr($attribute[0], $entities);
    $escape_tag = fn($tag) => preg_replace_callback(pattern(ATTRIBUTE), $escape, $tag[0]);
    $opening_tag = '\[smallball (?> (?&space)++ ' . ATTRIBUTE . ' )++ (?&space)*+ /?\]';
    return preg_replace_callback(pattern($opening_tag), $escape_tag, $text) ?? $text;
}

/** The attributes in what stands between `[smallball` and `]`, by name. A bare word is true. */
function read_attributes(string $written): array
{
    $pattern = pattern('(?&space)*+' . ATTRIBUTE);
    preg_match_all($pattern, "$written]", $attributes, PREG_SET_ORDER | PREG_UNMATCHED_AS_NULL);
    $given = [];
    foreach ($attributes as ['name' => $name, 'value' => $value]) {
        $text = html_entity_decode($value ?? 'true', ENT_QUOTES | ENT_HTML5, 'UTF-8');
        $given[strtolower($name)] = str_replace(["\u{A0}", "\u{200B}"], ' ', $text);
    }
    return $given;
}
