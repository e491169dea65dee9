@param ReportPage page
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${Assets.POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${page.title} · tare</title>
<link rel="icon" href="data:,">
<style>
$unsafe{Assets.STYLE}
</style>
</head>
<body>
<svg class="shapes" aria-hidden="true"><defs>
<path id="circle" d="M-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0z"/>
<path id="square" d="M-4-4h8v8h-8z"/>
<path id="triangle" d="M0-5.5l5.5 9.5h-11z"/>
<path id="diamond" d="M0-6l5.5 6l-5.5 6l-5.5-6z"/>
<path id="ring" d="M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0zM-3.2 0a3.2 3.2 0 1 1 6.4 0a3.2 3.2 0 1 1-6.4 0z"/>
<path id="box" d="M-4.5-4.5h9v9h-9zM-2.7-2.7v5.4h5.4v-5.4z"/>
<path id="wedge" d="M0 5.5l5.5-9.5h-11z"/>
<path id="cross" d="M-5-3.5l1.5-1.5l3.5 3.5l3.5-3.5l1.5 1.5l-3.5 3.5l3.5 3.5l-1.5 1.5l-3.5-3.5l-3.5 3.5l-1.5-1.5l3.5-3.5z"/>
</defs></svg>
<header>
<p class="brand"><b>tare</b> benchmark report</p>
<h1>${page.title}</h1>
<p class="soft">${page.subtitle}</p>
<p class="soft">These figures hold for ${page.namesMachine ? "this machine" : "the machines that measured them"} and these contracts. They are no general ranking.</p>
<nav>
@for(Section section : page.sections.keySet())
<a href="#${section.id()}">${section.title}@if(section == Section.CAVEATS) (${page.caveats})@endif</a>
@endfor
</nav>
</header>
<main>
@for(Section section : page.sections.keySet())
<section id="${section.id()}">
<h2>${section.title}</h2>
@if(section == Section.TIMELINES)
<p class="soft">Gaps between turns of the main loop in one run. They are not compositor frames, nor input latency. Counters explain the gaps, and are no verdict.</p>
@elseif(section == Section.MATRICES)
<p class="soft">Each cell is the median time of one operation, over its p25–p75 by nearest rank. A ratio is a competitor's time over that of the author's own, and holds within its row only.</p>
@endif
@for(ReportPage.Titled part : page.sections.get(section))
@if(!part.heading().title().isEmpty())@template.block(block = part.heading())@endif@template.block(block = part.content())
@endfor
</section>
@endfor
</main>
<footer class="soft">
@if(page.hasWholeProcess)
<p><span class="tag">whole process</span> marks a figure that includes starting and ending a program.</p>
@endif
<noscript><p>Without scripts, the charts are left out. The verdicts and tables are complete.</p></noscript>
<p>Made by tare. This page is one file, and loads nothing.</p>
</footer>
<script>$unsafe{Assets.SCRIPT}</script>
</body>
</html>
