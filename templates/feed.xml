<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="{{ site.language }}">
<id>{{ feed.url }}</id>
<title>{{ feed.title }}</title>
{%- if feed.description %}
<subtitle>{{ feed.description }}</subtitle>
{%- endif %}
<author><name>{{ site.title }}</name></author>
<updated>{{ feed.updated }}</updated>
<link rel="self" type="application/atom+xml" href="{{ feed.url }}"/>
<link href="{{ feed.home }}"/>
{%- for entry in feed.entries %}
<entry>
<id>{{ entry.url }}</id>
<title>{{ entry.title }}</title>
<link href="{{ entry.url }}"/>
<published>{{ entry.published }}</published>
<updated>{{ entry.updated }}</updated>
{%- if entry.author %}
<author><name>{{ entry.author }}</name></author>
{%- endif %}
<summary>{{ entry.summary }}</summary>
</entry>
{%- endfor %}
</feed>
