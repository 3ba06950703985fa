<?php
/**
 * Plugin Name: smallball
 * Description: Tabletop baseball charts that readers can roll: [smallball element="bunt-chart" bases="12-"].
 * Version: 0.0.0
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * License: MIT
 */

namespace Smallball;

defined('ABSPATH') || exit;

const GAME = 'baseball-game';
const STRATEGY = 'bunt-strategy';

/** The elements, their attributes and the built-in tables, as the build found them. */
function catalogue(): array
{
    static $catalogue;
    return $catalogue ??= wp_json_file_decode(__DIR__ . '/catalogue.json', ['associative' => true]);
}

/** A shortcode's attributes by name. A bare word is true, and quotes that an editor has curled are dropped. */
function read_attributes($written): array
{
    $given = [];
    foreach ($written ?: [] as $name => $value) {
        if (is_int($name)) {
            $given[strtolower($value)] = 'true';
        } else {
            $text = html_entity_decode($value, ENT_QUOTES | ENT_HTML5, 'UTF-8');
            $given[$name] = preg_replace('/^[“”″](.*)[“”″]$/u', '$1', $text);
        }
    }
    return $given;
}

function word(array $given, string $name): string
{
    return strtolower(trim($given[$name] ?? ''));
}

/** `accent="#12407a"` sets `--smallball-accent`. Nothing but a colour gets into the style. */
function style_of(array $given): string
{
    $declarations = [];
    foreach (catalogue()['properties'] as $property) {
        $color = sanitize_hex_color(word($given, substr($property, strlen('--smallball-'))));
        if ($color) {
            $declarations[] = "$property: $color";
        }
    }
    return implode('; ', $declarations);
}

/** The `<div>` keeps the paragraphs that WordPress adds from holding the element open. */
function boxed(string $tag, array $attributes, string $inside): string
{
    $written = '';
    foreach ($attributes as $name => $value) {
        $written .= sprintf(' %s="%s"', $name, esc_attr($value === true ? 'true' : $value));
    }
    return "<div><$tag$written>$inside</$tag></div>";
}

function ruleset_of(array $given): string
{
    $ruleset = word($given, 'ruleset');
    return isset(catalogue()['games'][$ruleset]) ? $ruleset : 'payoff';
}

/** A grid of when to bunt, unless an attribute such as `baseline` would make its figures differ from ours. */
function grid_of(array $given): string
{
    $harmless = ['chart', 'ruleset', 'measure', 'readonly', 'bases', 'outs', 'bunt-grade', 'batter-run', 'runner3-run'];
    $telling = array_diff(catalogue()['elements'][STRATEGY]['attributes'], $harmless);
    if (array_intersect(array_keys($given), $telling)) {
        return '';
    }
    $chart = word($given, 'chart') ?: ruleset_of($given) . '/sacrifice';
    return catalogue()['grids'][$chart][word($given, 'measure') ?: 'runs'] ?? '';
}

/** The tables of the built-in charts that an element shows, under the rulings given. */
function tables_of(string $tag, array $given): string
{
    if ($tag === STRATEGY) {
        return grid_of($given);
    }
    $only = word($given, 'chart');
    $html = '';
    foreach (catalogue()['charts'] as $chart) {
        $is_chosen = $only ? $chart['id'] === $only : $chart['ruleset'] === ruleset_of($given);
        if ($is_chosen && in_array($tag, [$chart['tag'], GAME], true)) {
            $readings = array_map(fn($value) => strtolower(trim($value)), $given);
            $fitting = array_filter($chart['tables'], fn($table) => !array_diff_assoc($table['when'], $readings));
            $html .= end($fitting)['html'];
        }
    }
    return $html;
}

function game_parts(array $given): string
{
    return implode('', array_map(
        fn($part) => boxed($part['tag'], $part['attributes'], tables_of($part['tag'], $given)),
        catalogue()['games'][ruleset_of($given)]
    ));
}

/** Editors put a shortcode's ends in paragraphs of their own, which leaves half of each inside it. */
function tidy(string $content): string
{
    $trimmed = preg_replace('#^(\s|</p>|<br ?/?>)+|(\s|<p>|<br ?/?>)+$#', '', $content);
    return force_balance_tags(wp_kses_post($trimmed));
}

function file_version(string $path): string
{
    return (string) filemtime(__DIR__ . "/$path");
}

function enqueue_style(): void
{
    wp_enqueue_style('smallball', plugins_url('smallball.css', __FILE__), [], file_version('smallball.css'));
}

function element_html(array $given, string $content): string
{
    $tag = word($given, 'element');
    $element = catalogue()['elements'][$tag] ?? null;
    if (!$element) {
        $tags = implode(', ', array_keys(catalogue()['elements']));
        $mistake = sprintf('<p>smallball: element cannot be "%s": use one of %s.</p>', esc_html($tag), $tags);
        return (current_user_can('edit_posts') ? $mistake : '') . $content;
    }
    if (is_feed()) {
        $link = sprintf('<p><a href="%s">Open the interactive version</a></p>', esc_url(get_permalink()));
        return $content . tables_of($tag, $given) . $link;
    }

    enqueue_style();
    $script = $element['script'];
    wp_enqueue_script("smallball-$tag", plugins_url($script, __FILE__), [], file_version($script), true);

    $attributes = array_intersect_key($given, array_flip($element['attributes']));
    if ($tag === GAME) {
        $key = sprintf('smallball-post-%d-%s', get_the_ID(), hash('crc32b', wp_json_encode($attributes)));
        $attributes += ['controls' => true, 'storage-key' => $key];
    }
    $attributes += array_filter(['style' => style_of($given)]);
    return boxed($tag, $attributes, $content . ($tag === GAME ? game_parts($given) : tables_of($tag, $given)));
}

function shortcode($written, $content): string
{
    $given = read_attributes($written);
    // WordPress hands a shortcode that has no end tag everything up to a later one's.
    if (has_shortcode($content ?? '', 'smallball')) {
        return element_html($given, '') . do_shortcode($content . '[/smallball]');
    }
    return element_html($given, tidy($content ?? ''));
}

add_shortcode('smallball', __NAMESPACE__ . '\shortcode');

// The style sheet holds an element's place, so it has to be in the head, before a classic theme reaches the post.
add_action('wp_enqueue_scripts', function () {
    foreach ($GLOBALS['wp_query']->posts ?? [] as $post) {
        if (has_shortcode($post->post_content, 'smallball')) {
            enqueue_style();
        }
    }
});
