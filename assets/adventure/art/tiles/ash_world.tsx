<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="ash_world" tilewidth="32" tileheight="32" tilecount="1740" columns="30">
 <image source="ash_world.png" width="960" height="1856" />
 <tile id="0">
  <animation>
   <frame tileid="0" duration="420" />
   <frame tileid="1" duration="420" />
   <frame tileid="2" duration="420" />
   <frame tileid="3" duration="420" />
  </animation>
 </tile>
 <tile id="4">
  <animation>
   <frame tileid="4" duration="420" />
   <frame tileid="5" duration="420" />
   <frame tileid="6" duration="420" />
   <frame tileid="7" duration="420" />
  </animation>
 </tile>
 <tile id="8">
  <animation>
   <frame tileid="8" duration="420" />
   <frame tileid="9" duration="420" />
   <frame tileid="10" duration="420" />
   <frame tileid="11" duration="420" />
  </animation>
 </tile>
 <tile id="12">
  <animation>
   <frame tileid="12" duration="420" />
   <frame tileid="13" duration="420" />
   <frame tileid="14" duration="420" />
   <frame tileid="15" duration="420" />
  </animation>
 </tile>
 <tile id="16">
  <animation>
   <frame tileid="16" duration="420" />
   <frame tileid="17" duration="420" />
   <frame tileid="18" duration="420" />
   <frame tileid="19" duration="420" />
  </animation>
 </tile>
 <tile id="20">
  <animation>
   <frame tileid="20" duration="420" />
   <frame tileid="21" duration="420" />
   <frame tileid="22" duration="420" />
   <frame tileid="23" duration="420" />
  </animation>
 </tile>
 <tile id="24">
  <animation>
   <frame tileid="24" duration="420" />
   <frame tileid="25" duration="420" />
   <frame tileid="26" duration="420" />
   <frame tileid="27" duration="420" />
  </animation>
 </tile>
 <tile id="28">
  <animation>
   <frame tileid="28" duration="420" />
   <frame tileid="29" duration="420" />
   <frame tileid="30" duration="420" />
   <frame tileid="31" duration="420" />
  </animation>
 </tile>
 <tile id="32">
  <animation>
   <frame tileid="32" duration="420" />
   <frame tileid="33" duration="420" />
   <frame tileid="34" duration="420" />
   <frame tileid="35" duration="420" />
  </animation>
 </tile>
 <tile id="36">
  <animation>
   <frame tileid="36" duration="420" />
   <frame tileid="37" duration="420" />
   <frame tileid="38" duration="420" />
   <frame tileid="39" duration="420" />
  </animation>
 </tile>
 <tile id="40">
  <animation>
   <frame tileid="40" duration="420" />
   <frame tileid="41" duration="420" />
   <frame tileid="42" duration="420" />
   <frame tileid="43" duration="420" />
  </animation>
 </tile>
 <tile id="44">
  <animation>
   <frame tileid="44" duration="420" />
   <frame tileid="45" duration="420" />
   <frame tileid="46" duration="420" />
   <frame tileid="47" duration="420" />
  </animation>
 </tile>
 <tile id="48">
  <animation>
   <frame tileid="48" duration="420" />
   <frame tileid="49" duration="420" />
   <frame tileid="50" duration="420" />
   <frame tileid="51" duration="420" />
  </animation>
 </tile>
 <tile id="52">
  <animation>
   <frame tileid="52" duration="420" />
   <frame tileid="53" duration="420" />
   <frame tileid="54" duration="420" />
   <frame tileid="55" duration="420" />
  </animation>
 </tile>
 <tile id="56">
  <animation>
   <frame tileid="56" duration="420" />
   <frame tileid="57" duration="420" />
   <frame tileid="58" duration="420" />
   <frame tileid="59" duration="420" />
  </animation>
 </tile>
 <tile id="60">
  <animation>
   <frame tileid="60" duration="420" />
   <frame tileid="61" duration="420" />
   <frame tileid="62" duration="420" />
   <frame tileid="63" duration="420" />
  </animation>
 </tile>
 <tile id="64">
  <animation>
   <frame tileid="64" duration="420" />
   <frame tileid="65" duration="420" />
   <frame tileid="66" duration="420" />
   <frame tileid="67" duration="420" />
  </animation>
 </tile>
 <tile id="68">
  <animation>
   <frame tileid="68" duration="420" />
   <frame tileid="69" duration="420" />
   <frame tileid="70" duration="420" />
   <frame tileid="71" duration="420" />
  </animation>
 </tile>
 <tile id="73">
  <animation>
   <frame tileid="73" duration="420" />
   <frame tileid="74" duration="420" />
   <frame tileid="75" duration="420" />
   <frame tileid="76" duration="420" />
  </animation>
 </tile>
 <tile id="77">
  <animation>
   <frame tileid="77" duration="420" />
   <frame tileid="78" duration="420" />
   <frame tileid="79" duration="420" />
   <frame tileid="80" duration="420" />
  </animation>
 </tile>
 <tile id="81">
  <animation>
   <frame tileid="81" duration="420" />
   <frame tileid="82" duration="420" />
   <frame tileid="83" duration="420" />
   <frame tileid="84" duration="420" />
  </animation>
 </tile>
 <tile id="85">
  <animation>
   <frame tileid="85" duration="420" />
   <frame tileid="86" duration="420" />
   <frame tileid="87" duration="420" />
   <frame tileid="88" duration="420" />
  </animation>
 </tile>
 <tile id="89">
  <animation>
   <frame tileid="89" duration="420" />
   <frame tileid="90" duration="420" />
   <frame tileid="91" duration="420" />
   <frame tileid="92" duration="420" />
  </animation>
 </tile>
 <tile id="93">
  <animation>
   <frame tileid="93" duration="420" />
   <frame tileid="94" duration="420" />
   <frame tileid="95" duration="420" />
   <frame tileid="96" duration="420" />
  </animation>
 </tile>
 <tile id="98">
  <animation>
   <frame tileid="98" duration="420" />
   <frame tileid="99" duration="420" />
   <frame tileid="100" duration="420" />
   <frame tileid="101" duration="420" />
  </animation>
 </tile>
 <tile id="102">
  <animation>
   <frame tileid="102" duration="420" />
   <frame tileid="103" duration="420" />
   <frame tileid="104" duration="420" />
   <frame tileid="105" duration="420" />
  </animation>
 </tile>
 <tile id="106">
  <animation>
   <frame tileid="106" duration="420" />
   <frame tileid="107" duration="420" />
   <frame tileid="108" duration="420" />
   <frame tileid="109" duration="420" />
  </animation>
 </tile>
 <tile id="110">
  <animation>
   <frame tileid="110" duration="420" />
   <frame tileid="111" duration="420" />
   <frame tileid="112" duration="420" />
   <frame tileid="113" duration="420" />
  </animation>
 </tile>
 <tile id="114">
  <animation>
   <frame tileid="114" duration="420" />
   <frame tileid="115" duration="420" />
   <frame tileid="116" duration="420" />
   <frame tileid="117" duration="420" />
  </animation>
 </tile>
 <tile id="118">
  <animation>
   <frame tileid="118" duration="420" />
   <frame tileid="119" duration="420" />
   <frame tileid="120" duration="420" />
   <frame tileid="121" duration="420" />
  </animation>
 </tile>
 <tile id="122">
  <animation>
   <frame tileid="122" duration="420" />
   <frame tileid="123" duration="420" />
   <frame tileid="124" duration="420" />
   <frame tileid="125" duration="420" />
  </animation>
 </tile>
 <tile id="126">
  <animation>
   <frame tileid="126" duration="420" />
   <frame tileid="127" duration="420" />
   <frame tileid="128" duration="420" />
   <frame tileid="129" duration="420" />
  </animation>
 </tile>
 <tile id="130">
  <animation>
   <frame tileid="130" duration="420" />
   <frame tileid="131" duration="420" />
   <frame tileid="132" duration="420" />
   <frame tileid="133" duration="420" />
  </animation>
 </tile>
 <tile id="134">
  <animation>
   <frame tileid="134" duration="420" />
   <frame tileid="135" duration="420" />
   <frame tileid="136" duration="420" />
   <frame tileid="137" duration="420" />
  </animation>
 </tile>
 <tile id="138">
  <animation>
   <frame tileid="138" duration="420" />
   <frame tileid="139" duration="420" />
   <frame tileid="140" duration="420" />
   <frame tileid="141" duration="420" />
  </animation>
 </tile>
 <tile id="142">
  <animation>
   <frame tileid="142" duration="420" />
   <frame tileid="143" duration="420" />
   <frame tileid="144" duration="420" />
   <frame tileid="145" duration="420" />
  </animation>
 </tile>
 <tile id="146">
  <animation>
   <frame tileid="146" duration="420" />
   <frame tileid="147" duration="420" />
   <frame tileid="148" duration="420" />
   <frame tileid="149" duration="420" />
  </animation>
 </tile>
 <tile id="150">
  <animation>
   <frame tileid="150" duration="420" />
   <frame tileid="151" duration="420" />
   <frame tileid="152" duration="420" />
   <frame tileid="153" duration="420" />
  </animation>
 </tile>
 <tile id="154">
  <animation>
   <frame tileid="154" duration="420" />
   <frame tileid="155" duration="420" />
   <frame tileid="156" duration="420" />
   <frame tileid="157" duration="420" />
  </animation>
 </tile>
 <tile id="158">
  <animation>
   <frame tileid="158" duration="420" />
   <frame tileid="159" duration="420" />
   <frame tileid="160" duration="420" />
   <frame tileid="161" duration="420" />
  </animation>
 </tile>
 <tile id="162">
  <animation>
   <frame tileid="162" duration="420" />
   <frame tileid="163" duration="420" />
   <frame tileid="164" duration="420" />
   <frame tileid="165" duration="420" />
  </animation>
 </tile>
 <tile id="166">
  <animation>
   <frame tileid="166" duration="420" />
   <frame tileid="167" duration="420" />
   <frame tileid="168" duration="420" />
   <frame tileid="169" duration="420" />
  </animation>
 </tile>
 <tile id="170">
  <animation>
   <frame tileid="170" duration="420" />
   <frame tileid="171" duration="420" />
   <frame tileid="172" duration="420" />
   <frame tileid="173" duration="420" />
  </animation>
 </tile>
 <tile id="174">
  <animation>
   <frame tileid="174" duration="420" />
   <frame tileid="175" duration="420" />
   <frame tileid="176" duration="420" />
   <frame tileid="177" duration="420" />
  </animation>
 </tile>
 <tile id="178">
  <animation>
   <frame tileid="178" duration="420" />
   <frame tileid="179" duration="420" />
   <frame tileid="180" duration="420" />
   <frame tileid="181" duration="420" />
  </animation>
 </tile>
 <tile id="182">
  <animation>
   <frame tileid="182" duration="420" />
   <frame tileid="183" duration="420" />
   <frame tileid="184" duration="420" />
   <frame tileid="185" duration="420" />
  </animation>
 </tile>
 <tile id="186">
  <animation>
   <frame tileid="186" duration="420" />
   <frame tileid="187" duration="420" />
   <frame tileid="188" duration="420" />
   <frame tileid="189" duration="420" />
  </animation>
 </tile>
 <tile id="190">
  <animation>
   <frame tileid="190" duration="420" />
   <frame tileid="191" duration="420" />
   <frame tileid="192" duration="420" />
   <frame tileid="193" duration="420" />
  </animation>
 </tile>
 <tile id="194">
  <animation>
   <frame tileid="194" duration="420" />
   <frame tileid="195" duration="420" />
   <frame tileid="196" duration="420" />
   <frame tileid="197" duration="420" />
  </animation>
 </tile>
 <tile id="198">
  <animation>
   <frame tileid="198" duration="420" />
   <frame tileid="199" duration="420" />
   <frame tileid="200" duration="420" />
   <frame tileid="201" duration="420" />
  </animation>
 </tile>
 <tile id="202">
  <animation>
   <frame tileid="202" duration="420" />
   <frame tileid="203" duration="420" />
   <frame tileid="204" duration="420" />
   <frame tileid="205" duration="420" />
  </animation>
 </tile>
 <tile id="206">
  <animation>
   <frame tileid="206" duration="420" />
   <frame tileid="207" duration="420" />
   <frame tileid="208" duration="420" />
   <frame tileid="207" duration="420" />
  </animation>
 </tile>
 <tile id="209">
  <animation>
   <frame tileid="209" duration="420" />
   <frame tileid="210" duration="420" />
   <frame tileid="211" duration="420" />
   <frame tileid="212" duration="420" />
  </animation>
 </tile>
 <tile id="213">
  <animation>
   <frame tileid="213" duration="420" />
   <frame tileid="214" duration="420" />
   <frame tileid="215" duration="420" />
   <frame tileid="216" duration="420" />
  </animation>
 </tile>
 <tile id="217">
  <animation>
   <frame tileid="217" duration="420" />
   <frame tileid="218" duration="420" />
   <frame tileid="219" duration="420" />
   <frame tileid="220" duration="420" />
  </animation>
 </tile>
 <tile id="221">
  <animation>
   <frame tileid="221" duration="420" />
   <frame tileid="222" duration="420" />
   <frame tileid="223" duration="420" />
   <frame tileid="224" duration="420" />
  </animation>
 </tile>
 <tile id="225">
  <animation>
   <frame tileid="225" duration="420" />
   <frame tileid="226" duration="420" />
   <frame tileid="227" duration="420" />
   <frame tileid="228" duration="420" />
  </animation>
 </tile>
 <tile id="229">
  <animation>
   <frame tileid="229" duration="420" />
   <frame tileid="230" duration="420" />
   <frame tileid="231" duration="420" />
   <frame tileid="232" duration="420" />
  </animation>
 </tile>
 <tile id="233">
  <animation>
   <frame tileid="233" duration="420" />
   <frame tileid="234" duration="420" />
   <frame tileid="235" duration="420" />
   <frame tileid="236" duration="420" />
  </animation>
 </tile>
 <tile id="237">
  <animation>
   <frame tileid="237" duration="420" />
   <frame tileid="238" duration="420" />
   <frame tileid="239" duration="420" />
   <frame tileid="240" duration="420" />
  </animation>
 </tile>
 <tile id="241">
  <animation>
   <frame tileid="241" duration="420" />
   <frame tileid="242" duration="420" />
   <frame tileid="243" duration="420" />
   <frame tileid="244" duration="420" />
  </animation>
 </tile>
 <tile id="245">
  <animation>
   <frame tileid="245" duration="420" />
   <frame tileid="246" duration="420" />
   <frame tileid="247" duration="420" />
   <frame tileid="248" duration="420" />
  </animation>
 </tile>
 <tile id="249">
  <animation>
   <frame tileid="249" duration="420" />
   <frame tileid="250" duration="420" />
   <frame tileid="251" duration="420" />
   <frame tileid="252" duration="420" />
  </animation>
 </tile>
 <tile id="253">
  <animation>
   <frame tileid="253" duration="420" />
   <frame tileid="254" duration="420" />
   <frame tileid="255" duration="420" />
   <frame tileid="256" duration="420" />
  </animation>
 </tile>
 <tile id="257">
  <animation>
   <frame tileid="257" duration="420" />
   <frame tileid="258" duration="420" />
   <frame tileid="259" duration="420" />
   <frame tileid="260" duration="420" />
  </animation>
 </tile>
 <tile id="261">
  <animation>
   <frame tileid="261" duration="420" />
   <frame tileid="262" duration="420" />
   <frame tileid="263" duration="420" />
   <frame tileid="264" duration="420" />
  </animation>
 </tile>
 <tile id="265">
  <animation>
   <frame tileid="265" duration="420" />
   <frame tileid="266" duration="420" />
   <frame tileid="267" duration="420" />
   <frame tileid="268" duration="420" />
  </animation>
 </tile>
 <tile id="269">
  <animation>
   <frame tileid="269" duration="420" />
   <frame tileid="270" duration="420" />
   <frame tileid="271" duration="420" />
   <frame tileid="272" duration="420" />
  </animation>
 </tile>
 <tile id="273">
  <animation>
   <frame tileid="273" duration="420" />
   <frame tileid="274" duration="420" />
   <frame tileid="275" duration="420" />
   <frame tileid="276" duration="420" />
  </animation>
 </tile>
 <tile id="277">
  <animation>
   <frame tileid="277" duration="420" />
   <frame tileid="278" duration="420" />
   <frame tileid="278" duration="420" />
   <frame tileid="279" duration="420" />
  </animation>
 </tile>
 <tile id="280">
  <animation>
   <frame tileid="280" duration="420" />
   <frame tileid="281" duration="420" />
   <frame tileid="282" duration="420" />
   <frame tileid="283" duration="420" />
  </animation>
 </tile>
 <tile id="284">
  <animation>
   <frame tileid="284" duration="420" />
   <frame tileid="285" duration="420" />
   <frame tileid="286" duration="420" />
   <frame tileid="287" duration="420" />
  </animation>
 </tile>
 <tile id="288">
  <animation>
   <frame tileid="288" duration="420" />
   <frame tileid="289" duration="420" />
   <frame tileid="290" duration="420" />
   <frame tileid="291" duration="420" />
  </animation>
 </tile>
 <tile id="292">
  <animation>
   <frame tileid="292" duration="420" />
   <frame tileid="293" duration="420" />
   <frame tileid="294" duration="420" />
   <frame tileid="295" duration="420" />
  </animation>
 </tile>
 <tile id="296">
  <animation>
   <frame tileid="296" duration="420" />
   <frame tileid="297" duration="420" />
   <frame tileid="298" duration="420" />
   <frame tileid="299" duration="420" />
  </animation>
 </tile>
 <tile id="300">
  <animation>
   <frame tileid="300" duration="420" />
   <frame tileid="301" duration="420" />
   <frame tileid="302" duration="420" />
   <frame tileid="303" duration="420" />
  </animation>
 </tile>
 <tile id="304">
  <animation>
   <frame tileid="304" duration="420" />
   <frame tileid="305" duration="420" />
   <frame tileid="306" duration="420" />
   <frame tileid="305" duration="420" />
  </animation>
 </tile>
 <tile id="307">
  <animation>
   <frame tileid="307" duration="420" />
   <frame tileid="308" duration="420" />
   <frame tileid="309" duration="420" />
   <frame tileid="310" duration="420" />
  </animation>
 </tile>
 <tile id="311">
  <animation>
   <frame tileid="311" duration="420" />
   <frame tileid="312" duration="420" />
   <frame tileid="313" duration="420" />
   <frame tileid="314" duration="420" />
  </animation>
 </tile>
 <tile id="315">
  <animation>
   <frame tileid="315" duration="420" />
   <frame tileid="316" duration="420" />
   <frame tileid="317" duration="420" />
   <frame tileid="318" duration="420" />
  </animation>
 </tile>
 <tile id="319">
  <animation>
   <frame tileid="319" duration="420" />
   <frame tileid="320" duration="420" />
   <frame tileid="321" duration="420" />
   <frame tileid="322" duration="420" />
  </animation>
 </tile>
 <tile id="323">
  <animation>
   <frame tileid="323" duration="420" />
   <frame tileid="324" duration="420" />
   <frame tileid="325" duration="420" />
   <frame tileid="326" duration="420" />
  </animation>
 </tile>
 <tile id="327">
  <animation>
   <frame tileid="327" duration="420" />
   <frame tileid="328" duration="420" />
   <frame tileid="329" duration="420" />
   <frame tileid="330" duration="420" />
  </animation>
 </tile>
 <tile id="331">
  <animation>
   <frame tileid="331" duration="420" />
   <frame tileid="332" duration="420" />
   <frame tileid="333" duration="420" />
   <frame tileid="334" duration="420" />
  </animation>
 </tile>
 <tile id="336">
  <animation>
   <frame tileid="336" duration="420" />
   <frame tileid="337" duration="420" />
   <frame tileid="338" duration="420" />
   <frame tileid="339" duration="420" />
  </animation>
 </tile>
 <tile id="340">
  <animation>
   <frame tileid="340" duration="420" />
   <frame tileid="341" duration="420" />
   <frame tileid="342" duration="420" />
   <frame tileid="343" duration="420" />
  </animation>
 </tile>
 <tile id="344">
  <animation>
   <frame tileid="344" duration="420" />
   <frame tileid="345" duration="420" />
   <frame tileid="346" duration="420" />
   <frame tileid="347" duration="420" />
  </animation>
 </tile>
 <tile id="348">
  <animation>
   <frame tileid="348" duration="420" />
   <frame tileid="349" duration="420" />
   <frame tileid="350" duration="420" />
   <frame tileid="351" duration="420" />
  </animation>
 </tile>
 <tile id="352">
  <animation>
   <frame tileid="352" duration="420" />
   <frame tileid="353" duration="420" />
   <frame tileid="354" duration="420" />
   <frame tileid="355" duration="420" />
  </animation>
 </tile>
 <tile id="356">
  <animation>
   <frame tileid="356" duration="420" />
   <frame tileid="357" duration="420" />
   <frame tileid="358" duration="420" />
   <frame tileid="359" duration="420" />
  </animation>
 </tile>
 <tile id="360">
  <animation>
   <frame tileid="360" duration="420" />
   <frame tileid="361" duration="420" />
   <frame tileid="362" duration="420" />
   <frame tileid="363" duration="420" />
  </animation>
 </tile>
 <tile id="364">
  <animation>
   <frame tileid="364" duration="420" />
   <frame tileid="365" duration="420" />
   <frame tileid="366" duration="420" />
   <frame tileid="367" duration="420" />
  </animation>
 </tile>
 <tile id="368">
  <animation>
   <frame tileid="368" duration="420" />
   <frame tileid="369" duration="420" />
   <frame tileid="370" duration="420" />
   <frame tileid="371" duration="420" />
  </animation>
 </tile>
 <tile id="372">
  <animation>
   <frame tileid="372" duration="420" />
   <frame tileid="373" duration="420" />
   <frame tileid="374" duration="420" />
   <frame tileid="375" duration="420" />
  </animation>
 </tile>
 <tile id="376">
  <animation>
   <frame tileid="376" duration="420" />
   <frame tileid="377" duration="420" />
   <frame tileid="378" duration="420" />
   <frame tileid="379" duration="420" />
  </animation>
 </tile>
 <tile id="380">
  <animation>
   <frame tileid="380" duration="420" />
   <frame tileid="381" duration="420" />
   <frame tileid="382" duration="420" />
   <frame tileid="383" duration="420" />
  </animation>
 </tile>
 <tile id="384">
  <animation>
   <frame tileid="384" duration="420" />
   <frame tileid="385" duration="420" />
   <frame tileid="386" duration="420" />
   <frame tileid="387" duration="420" />
  </animation>
 </tile>
 <tile id="388">
  <animation>
   <frame tileid="388" duration="420" />
   <frame tileid="389" duration="420" />
   <frame tileid="390" duration="420" />
   <frame tileid="391" duration="420" />
  </animation>
 </tile>
 <tile id="392">
  <animation>
   <frame tileid="392" duration="420" />
   <frame tileid="393" duration="420" />
   <frame tileid="394" duration="420" />
   <frame tileid="395" duration="420" />
  </animation>
 </tile>
 <tile id="396">
  <animation>
   <frame tileid="396" duration="420" />
   <frame tileid="397" duration="420" />
   <frame tileid="398" duration="420" />
   <frame tileid="399" duration="420" />
  </animation>
 </tile>
 <tile id="400">
  <animation>
   <frame tileid="400" duration="420" />
   <frame tileid="401" duration="420" />
   <frame tileid="402" duration="420" />
   <frame tileid="403" duration="420" />
  </animation>
 </tile>
 <tile id="404">
  <animation>
   <frame tileid="404" duration="420" />
   <frame tileid="405" duration="420" />
   <frame tileid="406" duration="420" />
   <frame tileid="407" duration="420" />
  </animation>
 </tile>
 <tile id="408">
  <animation>
   <frame tileid="408" duration="420" />
   <frame tileid="409" duration="420" />
   <frame tileid="410" duration="420" />
   <frame tileid="410" duration="420" />
  </animation>
 </tile>
 <tile id="411">
  <animation>
   <frame tileid="411" duration="420" />
   <frame tileid="412" duration="420" />
   <frame tileid="413" duration="420" />
   <frame tileid="414" duration="420" />
  </animation>
 </tile>
 <tile id="415">
  <animation>
   <frame tileid="415" duration="420" />
   <frame tileid="416" duration="420" />
   <frame tileid="417" duration="420" />
   <frame tileid="418" duration="420" />
  </animation>
 </tile>
 <tile id="419">
  <animation>
   <frame tileid="419" duration="420" />
   <frame tileid="420" duration="420" />
   <frame tileid="421" duration="420" />
   <frame tileid="422" duration="420" />
  </animation>
 </tile>
 <tile id="423">
  <animation>
   <frame tileid="423" duration="420" />
   <frame tileid="424" duration="420" />
   <frame tileid="425" duration="420" />
   <frame tileid="426" duration="420" />
  </animation>
 </tile>
 <tile id="427">
  <animation>
   <frame tileid="427" duration="420" />
   <frame tileid="428" duration="420" />
   <frame tileid="429" duration="420" />
   <frame tileid="430" duration="420" />
  </animation>
 </tile>
 <tile id="431">
  <animation>
   <frame tileid="431" duration="420" />
   <frame tileid="432" duration="420" />
   <frame tileid="433" duration="420" />
   <frame tileid="434" duration="420" />
  </animation>
 </tile>
 <tile id="435">
  <animation>
   <frame tileid="435" duration="420" />
   <frame tileid="436" duration="420" />
   <frame tileid="437" duration="420" />
   <frame tileid="438" duration="420" />
  </animation>
 </tile>
 <tile id="439">
  <animation>
   <frame tileid="439" duration="420" />
   <frame tileid="440" duration="420" />
   <frame tileid="441" duration="420" />
   <frame tileid="442" duration="420" />
  </animation>
 </tile>
 <tile id="443">
  <animation>
   <frame tileid="443" duration="420" />
   <frame tileid="444" duration="420" />
   <frame tileid="445" duration="420" />
   <frame tileid="446" duration="420" />
  </animation>
 </tile>
 <tile id="447">
  <animation>
   <frame tileid="447" duration="420" />
   <frame tileid="448" duration="420" />
   <frame tileid="449" duration="420" />
   <frame tileid="450" duration="420" />
  </animation>
 </tile>
 <tile id="451">
  <animation>
   <frame tileid="451" duration="420" />
   <frame tileid="452" duration="420" />
   <frame tileid="453" duration="420" />
   <frame tileid="454" duration="420" />
  </animation>
 </tile>
 <tile id="455">
  <animation>
   <frame tileid="455" duration="420" />
   <frame tileid="456" duration="420" />
   <frame tileid="457" duration="420" />
   <frame tileid="458" duration="420" />
  </animation>
 </tile>
 <tile id="459">
  <animation>
   <frame tileid="459" duration="420" />
   <frame tileid="460" duration="420" />
   <frame tileid="461" duration="420" />
   <frame tileid="462" duration="420" />
  </animation>
 </tile>
 <tile id="463">
  <animation>
   <frame tileid="463" duration="420" />
   <frame tileid="464" duration="420" />
   <frame tileid="465" duration="420" />
   <frame tileid="466" duration="420" />
  </animation>
 </tile>
 <tile id="467">
  <animation>
   <frame tileid="467" duration="420" />
   <frame tileid="468" duration="420" />
   <frame tileid="469" duration="420" />
   <frame tileid="470" duration="420" />
  </animation>
 </tile>
 <tile id="471">
  <animation>
   <frame tileid="471" duration="420" />
   <frame tileid="472" duration="420" />
   <frame tileid="473" duration="420" />
   <frame tileid="474" duration="420" />
  </animation>
 </tile>
 <tile id="475">
  <animation>
   <frame tileid="475" duration="420" />
   <frame tileid="476" duration="420" />
   <frame tileid="477" duration="420" />
   <frame tileid="478" duration="420" />
  </animation>
 </tile>
 <tile id="479">
  <animation>
   <frame tileid="479" duration="420" />
   <frame tileid="480" duration="420" />
   <frame tileid="481" duration="420" />
   <frame tileid="482" duration="420" />
  </animation>
 </tile>
 <tile id="483">
  <animation>
   <frame tileid="483" duration="420" />
   <frame tileid="484" duration="420" />
   <frame tileid="485" duration="420" />
   <frame tileid="486" duration="420" />
  </animation>
 </tile>
 <tile id="487">
  <animation>
   <frame tileid="487" duration="420" />
   <frame tileid="488" duration="420" />
   <frame tileid="489" duration="420" />
   <frame tileid="490" duration="420" />
  </animation>
 </tile>
 <tile id="491">
  <animation>
   <frame tileid="491" duration="420" />
   <frame tileid="492" duration="420" />
   <frame tileid="493" duration="420" />
   <frame tileid="494" duration="420" />
  </animation>
 </tile>
 <tile id="495">
  <animation>
   <frame tileid="495" duration="420" />
   <frame tileid="496" duration="420" />
   <frame tileid="497" duration="420" />
   <frame tileid="498" duration="420" />
  </animation>
 </tile>
 <tile id="499">
  <animation>
   <frame tileid="499" duration="420" />
   <frame tileid="500" duration="420" />
   <frame tileid="501" duration="420" />
   <frame tileid="502" duration="420" />
  </animation>
 </tile>
 <tile id="503">
  <animation>
   <frame tileid="503" duration="420" />
   <frame tileid="504" duration="420" />
   <frame tileid="505" duration="420" />
   <frame tileid="506" duration="420" />
  </animation>
 </tile>
 <tile id="507">
  <animation>
   <frame tileid="507" duration="420" />
   <frame tileid="508" duration="420" />
   <frame tileid="509" duration="420" />
   <frame tileid="510" duration="420" />
  </animation>
 </tile>
 <tile id="512">
  <animation>
   <frame tileid="512" duration="420" />
   <frame tileid="513" duration="420" />
   <frame tileid="514" duration="420" />
   <frame tileid="515" duration="420" />
  </animation>
 </tile>
 <tile id="516">
  <animation>
   <frame tileid="516" duration="420" />
   <frame tileid="517" duration="420" />
   <frame tileid="518" duration="420" />
   <frame tileid="519" duration="420" />
  </animation>
 </tile>
 <tile id="520">
  <animation>
   <frame tileid="520" duration="420" />
   <frame tileid="521" duration="420" />
   <frame tileid="522" duration="420" />
   <frame tileid="523" duration="420" />
  </animation>
 </tile>
 <tile id="524">
  <animation>
   <frame tileid="524" duration="420" />
   <frame tileid="525" duration="420" />
   <frame tileid="526" duration="420" />
   <frame tileid="527" duration="420" />
  </animation>
 </tile>
 <tile id="528">
  <animation>
   <frame tileid="528" duration="420" />
   <frame tileid="529" duration="420" />
   <frame tileid="530" duration="420" />
   <frame tileid="531" duration="420" />
  </animation>
 </tile>
 <tile id="532">
  <animation>
   <frame tileid="532" duration="420" />
   <frame tileid="533" duration="420" />
   <frame tileid="534" duration="420" />
   <frame tileid="533" duration="420" />
  </animation>
 </tile>
 <tile id="536">
  <animation>
   <frame tileid="536" duration="420" />
   <frame tileid="537" duration="420" />
   <frame tileid="538" duration="420" />
   <frame tileid="539" duration="420" />
  </animation>
 </tile>
 <tile id="540">
  <animation>
   <frame tileid="540" duration="420" />
   <frame tileid="541" duration="420" />
   <frame tileid="542" duration="420" />
   <frame tileid="543" duration="420" />
  </animation>
 </tile>
 <tile id="544">
  <animation>
   <frame tileid="544" duration="420" />
   <frame tileid="545" duration="420" />
   <frame tileid="546" duration="420" />
   <frame tileid="547" duration="420" />
  </animation>
 </tile>
 <tile id="549">
  <animation>
   <frame tileid="549" duration="420" />
   <frame tileid="550" duration="420" />
   <frame tileid="551" duration="420" />
   <frame tileid="552" duration="420" />
  </animation>
 </tile>
 <tile id="553">
  <animation>
   <frame tileid="553" duration="420" />
   <frame tileid="554" duration="420" />
   <frame tileid="555" duration="420" />
   <frame tileid="556" duration="420" />
  </animation>
 </tile>
 <tile id="557">
  <animation>
   <frame tileid="557" duration="420" />
   <frame tileid="558" duration="420" />
   <frame tileid="559" duration="420" />
   <frame tileid="560" duration="420" />
  </animation>
 </tile>
 <tile id="561">
  <animation>
   <frame tileid="561" duration="420" />
   <frame tileid="562" duration="420" />
   <frame tileid="563" duration="420" />
   <frame tileid="564" duration="420" />
  </animation>
 </tile>
 <tile id="565">
  <animation>
   <frame tileid="565" duration="420" />
   <frame tileid="566" duration="420" />
   <frame tileid="567" duration="420" />
   <frame tileid="568" duration="420" />
  </animation>
 </tile>
 <tile id="569">
  <animation>
   <frame tileid="569" duration="420" />
   <frame tileid="570" duration="420" />
   <frame tileid="571" duration="420" />
   <frame tileid="570" duration="420" />
  </animation>
 </tile>
 <tile id="572">
  <animation>
   <frame tileid="572" duration="420" />
   <frame tileid="573" duration="420" />
   <frame tileid="574" duration="420" />
   <frame tileid="575" duration="420" />
  </animation>
 </tile>
 <tile id="576">
  <animation>
   <frame tileid="576" duration="420" />
   <frame tileid="577" duration="420" />
   <frame tileid="578" duration="420" />
   <frame tileid="579" duration="420" />
  </animation>
 </tile>
 <tile id="580">
  <animation>
   <frame tileid="580" duration="420" />
   <frame tileid="581" duration="420" />
   <frame tileid="582" duration="420" />
   <frame tileid="581" duration="420" />
  </animation>
 </tile>
 <tile id="583">
  <animation>
   <frame tileid="583" duration="420" />
   <frame tileid="584" duration="420" />
   <frame tileid="585" duration="420" />
   <frame tileid="586" duration="420" />
  </animation>
 </tile>
 <tile id="587">
  <animation>
   <frame tileid="587" duration="420" />
   <frame tileid="588" duration="420" />
   <frame tileid="589" duration="420" />
   <frame tileid="590" duration="420" />
  </animation>
 </tile>
 <tile id="591">
  <animation>
   <frame tileid="591" duration="420" />
   <frame tileid="592" duration="420" />
   <frame tileid="593" duration="420" />
   <frame tileid="594" duration="420" />
  </animation>
 </tile>
 <tile id="595">
  <animation>
   <frame tileid="595" duration="420" />
   <frame tileid="596" duration="420" />
   <frame tileid="597" duration="420" />
   <frame tileid="598" duration="420" />
  </animation>
 </tile>
 <tile id="599">
  <animation>
   <frame tileid="599" duration="420" />
   <frame tileid="600" duration="420" />
   <frame tileid="601" duration="420" />
   <frame tileid="602" duration="420" />
  </animation>
 </tile>
 <tile id="603">
  <animation>
   <frame tileid="603" duration="420" />
   <frame tileid="604" duration="420" />
   <frame tileid="605" duration="420" />
   <frame tileid="606" duration="420" />
  </animation>
 </tile>
 <tile id="607">
  <animation>
   <frame tileid="607" duration="420" />
   <frame tileid="608" duration="420" />
   <frame tileid="609" duration="420" />
   <frame tileid="610" duration="420" />
  </animation>
 </tile>
 <tile id="611">
  <animation>
   <frame tileid="611" duration="420" />
   <frame tileid="612" duration="420" />
   <frame tileid="613" duration="420" />
   <frame tileid="614" duration="420" />
  </animation>
 </tile>
 <tile id="615">
  <animation>
   <frame tileid="615" duration="420" />
   <frame tileid="616" duration="420" />
   <frame tileid="617" duration="420" />
   <frame tileid="618" duration="420" />
  </animation>
 </tile>
 <tile id="619">
  <animation>
   <frame tileid="619" duration="420" />
   <frame tileid="620" duration="420" />
   <frame tileid="621" duration="420" />
   <frame tileid="622" duration="420" />
  </animation>
 </tile>
 <tile id="623">
  <animation>
   <frame tileid="623" duration="420" />
   <frame tileid="624" duration="420" />
   <frame tileid="625" duration="420" />
   <frame tileid="626" duration="420" />
  </animation>
 </tile>
 <tile id="627">
  <animation>
   <frame tileid="627" duration="420" />
   <frame tileid="628" duration="420" />
   <frame tileid="629" duration="420" />
   <frame tileid="628" duration="420" />
  </animation>
 </tile>
 <tile id="630">
  <animation>
   <frame tileid="630" duration="420" />
   <frame tileid="631" duration="420" />
   <frame tileid="632" duration="420" />
   <frame tileid="631" duration="420" />
  </animation>
 </tile>
 <tile id="633">
  <animation>
   <frame tileid="633" duration="420" />
   <frame tileid="634" duration="420" />
   <frame tileid="635" duration="420" />
   <frame tileid="636" duration="420" />
  </animation>
 </tile>
 <tile id="637">
  <animation>
   <frame tileid="637" duration="420" />
   <frame tileid="638" duration="420" />
   <frame tileid="639" duration="420" />
   <frame tileid="638" duration="420" />
  </animation>
 </tile>
 <tile id="640">
  <animation>
   <frame tileid="640" duration="420" />
   <frame tileid="641" duration="420" />
   <frame tileid="642" duration="420" />
   <frame tileid="643" duration="420" />
  </animation>
 </tile>
 <tile id="644">
  <animation>
   <frame tileid="644" duration="420" />
   <frame tileid="645" duration="420" />
   <frame tileid="646" duration="420" />
   <frame tileid="647" duration="420" />
  </animation>
 </tile>
 <tile id="648">
  <animation>
   <frame tileid="648" duration="420" />
   <frame tileid="649" duration="420" />
   <frame tileid="650" duration="420" />
   <frame tileid="651" duration="420" />
  </animation>
 </tile>
 <tile id="652">
  <animation>
   <frame tileid="652" duration="420" />
   <frame tileid="653" duration="420" />
   <frame tileid="654" duration="420" />
   <frame tileid="655" duration="420" />
  </animation>
 </tile>
 <tile id="656">
  <animation>
   <frame tileid="656" duration="420" />
   <frame tileid="657" duration="420" />
   <frame tileid="658" duration="420" />
   <frame tileid="659" duration="420" />
  </animation>
 </tile>
 <tile id="661">
  <animation>
   <frame tileid="661" duration="420" />
   <frame tileid="662" duration="420" />
   <frame tileid="663" duration="420" />
   <frame tileid="664" duration="420" />
  </animation>
 </tile>
 <tile id="665">
  <animation>
   <frame tileid="665" duration="420" />
   <frame tileid="666" duration="420" />
   <frame tileid="667" duration="420" />
   <frame tileid="668" duration="420" />
  </animation>
 </tile>
 <tile id="669">
  <animation>
   <frame tileid="669" duration="420" />
   <frame tileid="670" duration="420" />
   <frame tileid="671" duration="420" />
   <frame tileid="672" duration="420" />
  </animation>
 </tile>
 <tile id="673">
  <animation>
   <frame tileid="673" duration="420" />
   <frame tileid="674" duration="420" />
   <frame tileid="675" duration="420" />
   <frame tileid="676" duration="420" />
  </animation>
 </tile>
 <tile id="677">
  <animation>
   <frame tileid="677" duration="420" />
   <frame tileid="678" duration="420" />
   <frame tileid="679" duration="420" />
   <frame tileid="680" duration="420" />
  </animation>
 </tile>
 <tile id="681">
  <animation>
   <frame tileid="681" duration="420" />
   <frame tileid="682" duration="420" />
   <frame tileid="683" duration="420" />
   <frame tileid="684" duration="420" />
  </animation>
 </tile>
 <tile id="685">
  <animation>
   <frame tileid="685" duration="420" />
   <frame tileid="686" duration="420" />
   <frame tileid="687" duration="420" />
   <frame tileid="688" duration="420" />
  </animation>
 </tile>
 <tile id="689">
  <animation>
   <frame tileid="689" duration="420" />
   <frame tileid="690" duration="420" />
   <frame tileid="691" duration="420" />
   <frame tileid="692" duration="420" />
  </animation>
 </tile>
 <tile id="693">
  <animation>
   <frame tileid="693" duration="420" />
   <frame tileid="694" duration="420" />
   <frame tileid="695" duration="420" />
   <frame tileid="696" duration="420" />
  </animation>
 </tile>
 <tile id="697">
  <animation>
   <frame tileid="697" duration="420" />
   <frame tileid="698" duration="420" />
   <frame tileid="699" duration="420" />
   <frame tileid="700" duration="420" />
  </animation>
 </tile>
 <tile id="701">
  <animation>
   <frame tileid="701" duration="420" />
   <frame tileid="702" duration="420" />
   <frame tileid="703" duration="420" />
   <frame tileid="702" duration="420" />
  </animation>
 </tile>
 <tile id="705">
  <animation>
   <frame tileid="705" duration="420" />
   <frame tileid="706" duration="420" />
   <frame tileid="707" duration="420" />
   <frame tileid="708" duration="420" />
  </animation>
 </tile>
 <tile id="709">
  <animation>
   <frame tileid="709" duration="420" />
   <frame tileid="710" duration="420" />
   <frame tileid="711" duration="420" />
   <frame tileid="712" duration="420" />
  </animation>
 </tile>
 <tile id="713">
  <animation>
   <frame tileid="713" duration="420" />
   <frame tileid="714" duration="420" />
   <frame tileid="715" duration="420" />
   <frame tileid="716" duration="420" />
  </animation>
 </tile>
 <tile id="717">
  <animation>
   <frame tileid="717" duration="420" />
   <frame tileid="718" duration="420" />
   <frame tileid="719" duration="420" />
   <frame tileid="720" duration="420" />
  </animation>
 </tile>
 <tile id="721">
  <animation>
   <frame tileid="721" duration="420" />
   <frame tileid="722" duration="420" />
   <frame tileid="723" duration="420" />
   <frame tileid="724" duration="420" />
  </animation>
 </tile>
 <tile id="725">
  <animation>
   <frame tileid="725" duration="420" />
   <frame tileid="726" duration="420" />
   <frame tileid="727" duration="420" />
   <frame tileid="728" duration="420" />
  </animation>
 </tile>
 <tile id="729">
  <animation>
   <frame tileid="729" duration="420" />
   <frame tileid="730" duration="420" />
   <frame tileid="731" duration="420" />
   <frame tileid="732" duration="420" />
  </animation>
 </tile>
 <tile id="733">
  <animation>
   <frame tileid="733" duration="420" />
   <frame tileid="734" duration="420" />
   <frame tileid="735" duration="420" />
   <frame tileid="736" duration="420" />
  </animation>
 </tile>
 <tile id="737">
  <animation>
   <frame tileid="737" duration="420" />
   <frame tileid="738" duration="420" />
   <frame tileid="739" duration="420" />
   <frame tileid="740" duration="420" />
  </animation>
 </tile>
 <tile id="741">
  <animation>
   <frame tileid="741" duration="420" />
   <frame tileid="742" duration="420" />
   <frame tileid="743" duration="420" />
   <frame tileid="744" duration="420" />
  </animation>
 </tile>
 <tile id="745">
  <animation>
   <frame tileid="745" duration="420" />
   <frame tileid="746" duration="420" />
   <frame tileid="747" duration="420" />
   <frame tileid="748" duration="420" />
  </animation>
 </tile>
 <tile id="749">
  <animation>
   <frame tileid="749" duration="420" />
   <frame tileid="750" duration="420" />
   <frame tileid="751" duration="420" />
   <frame tileid="752" duration="420" />
  </animation>
 </tile>
 <tile id="753">
  <animation>
   <frame tileid="753" duration="420" />
   <frame tileid="754" duration="420" />
   <frame tileid="755" duration="420" />
   <frame tileid="756" duration="420" />
  </animation>
 </tile>
 <tile id="757">
  <animation>
   <frame tileid="757" duration="420" />
   <frame tileid="758" duration="420" />
   <frame tileid="759" duration="420" />
   <frame tileid="760" duration="420" />
  </animation>
 </tile>
 <tile id="761">
  <animation>
   <frame tileid="761" duration="420" />
   <frame tileid="762" duration="420" />
   <frame tileid="763" duration="420" />
   <frame tileid="762" duration="420" />
  </animation>
 </tile>
 <tile id="764">
  <animation>
   <frame tileid="764" duration="420" />
   <frame tileid="765" duration="420" />
   <frame tileid="766" duration="420" />
   <frame tileid="767" duration="420" />
  </animation>
 </tile>
 <tile id="768">
  <animation>
   <frame tileid="768" duration="420" />
   <frame tileid="769" duration="420" />
   <frame tileid="770" duration="420" />
   <frame tileid="771" duration="420" />
  </animation>
 </tile>
 <tile id="772">
  <animation>
   <frame tileid="772" duration="420" />
   <frame tileid="773" duration="420" />
   <frame tileid="774" duration="420" />
   <frame tileid="775" duration="420" />
  </animation>
 </tile>
 <tile id="776">
  <animation>
   <frame tileid="776" duration="420" />
   <frame tileid="777" duration="420" />
   <frame tileid="778" duration="420" />
   <frame tileid="777" duration="420" />
  </animation>
 </tile>
 <tile id="779">
  <animation>
   <frame tileid="779" duration="420" />
   <frame tileid="780" duration="420" />
   <frame tileid="781" duration="420" />
   <frame tileid="782" duration="420" />
  </animation>
 </tile>
 <tile id="783">
  <animation>
   <frame tileid="783" duration="420" />
   <frame tileid="784" duration="420" />
   <frame tileid="785" duration="420" />
   <frame tileid="786" duration="420" />
  </animation>
 </tile>
 <tile id="787">
  <animation>
   <frame tileid="787" duration="420" />
   <frame tileid="788" duration="420" />
   <frame tileid="789" duration="420" />
   <frame tileid="790" duration="420" />
  </animation>
 </tile>
 <tile id="791">
  <animation>
   <frame tileid="791" duration="420" />
   <frame tileid="792" duration="420" />
   <frame tileid="793" duration="420" />
   <frame tileid="794" duration="420" />
  </animation>
 </tile>
 <tile id="795">
  <animation>
   <frame tileid="795" duration="420" />
   <frame tileid="796" duration="420" />
   <frame tileid="797" duration="420" />
   <frame tileid="798" duration="420" />
  </animation>
 </tile>
 <tile id="799">
  <animation>
   <frame tileid="799" duration="420" />
   <frame tileid="800" duration="420" />
   <frame tileid="801" duration="420" />
   <frame tileid="802" duration="420" />
  </animation>
 </tile>
 <tile id="803">
  <animation>
   <frame tileid="803" duration="420" />
   <frame tileid="804" duration="420" />
   <frame tileid="805" duration="420" />
   <frame tileid="806" duration="420" />
  </animation>
 </tile>
 <tile id="807">
  <animation>
   <frame tileid="807" duration="420" />
   <frame tileid="808" duration="420" />
   <frame tileid="809" duration="420" />
   <frame tileid="810" duration="420" />
  </animation>
 </tile>
 <tile id="811">
  <animation>
   <frame tileid="811" duration="420" />
   <frame tileid="812" duration="420" />
   <frame tileid="813" duration="420" />
   <frame tileid="814" duration="420" />
  </animation>
 </tile>
 <tile id="815">
  <animation>
   <frame tileid="815" duration="420" />
   <frame tileid="816" duration="420" />
   <frame tileid="817" duration="420" />
   <frame tileid="818" duration="420" />
  </animation>
 </tile>
 <tile id="819">
  <animation>
   <frame tileid="819" duration="420" />
   <frame tileid="820" duration="420" />
   <frame tileid="821" duration="420" />
   <frame tileid="822" duration="420" />
  </animation>
 </tile>
 <tile id="823">
  <animation>
   <frame tileid="823" duration="420" />
   <frame tileid="824" duration="420" />
   <frame tileid="825" duration="420" />
   <frame tileid="826" duration="420" />
  </animation>
 </tile>
 <tile id="827">
  <animation>
   <frame tileid="827" duration="420" />
   <frame tileid="828" duration="420" />
   <frame tileid="829" duration="420" />
   <frame tileid="830" duration="420" />
  </animation>
 </tile>
 <tile id="831">
  <animation>
   <frame tileid="831" duration="420" />
   <frame tileid="832" duration="420" />
   <frame tileid="833" duration="420" />
   <frame tileid="834" duration="420" />
  </animation>
 </tile>
 <tile id="835">
  <animation>
   <frame tileid="835" duration="420" />
   <frame tileid="836" duration="420" />
   <frame tileid="837" duration="420" />
   <frame tileid="838" duration="420" />
  </animation>
 </tile>
 <tile id="839">
  <animation>
   <frame tileid="839" duration="420" />
   <frame tileid="840" duration="420" />
   <frame tileid="841" duration="420" />
   <frame tileid="842" duration="420" />
  </animation>
 </tile>
 <tile id="843">
  <animation>
   <frame tileid="843" duration="420" />
   <frame tileid="844" duration="420" />
   <frame tileid="845" duration="420" />
   <frame tileid="846" duration="420" />
  </animation>
 </tile>
 <tile id="847">
  <animation>
   <frame tileid="847" duration="420" />
   <frame tileid="848" duration="420" />
   <frame tileid="849" duration="420" />
   <frame tileid="850" duration="420" />
  </animation>
 </tile>
 <tile id="851">
  <animation>
   <frame tileid="851" duration="420" />
   <frame tileid="852" duration="420" />
   <frame tileid="853" duration="420" />
   <frame tileid="854" duration="420" />
  </animation>
 </tile>
 <tile id="855">
  <animation>
   <frame tileid="855" duration="420" />
   <frame tileid="856" duration="420" />
   <frame tileid="857" duration="420" />
   <frame tileid="858" duration="420" />
  </animation>
 </tile>
 <tile id="859">
  <animation>
   <frame tileid="859" duration="420" />
   <frame tileid="860" duration="420" />
   <frame tileid="861" duration="420" />
   <frame tileid="862" duration="420" />
  </animation>
 </tile>
 <tile id="863">
  <animation>
   <frame tileid="863" duration="420" />
   <frame tileid="864" duration="420" />
   <frame tileid="865" duration="420" />
   <frame tileid="866" duration="420" />
  </animation>
 </tile>
 <tile id="867">
  <animation>
   <frame tileid="867" duration="420" />
   <frame tileid="868" duration="420" />
   <frame tileid="869" duration="420" />
   <frame tileid="870" duration="420" />
  </animation>
 </tile>
 <tile id="871">
  <animation>
   <frame tileid="871" duration="420" />
   <frame tileid="872" duration="420" />
   <frame tileid="873" duration="420" />
   <frame tileid="874" duration="420" />
  </animation>
 </tile>
 <tile id="875">
  <animation>
   <frame tileid="875" duration="420" />
   <frame tileid="876" duration="420" />
   <frame tileid="877" duration="420" />
   <frame tileid="878" duration="420" />
  </animation>
 </tile>
 <tile id="879">
  <animation>
   <frame tileid="879" duration="420" />
   <frame tileid="880" duration="420" />
   <frame tileid="881" duration="420" />
   <frame tileid="882" duration="420" />
  </animation>
 </tile>
 <tile id="883">
  <animation>
   <frame tileid="883" duration="420" />
   <frame tileid="884" duration="420" />
   <frame tileid="885" duration="420" />
   <frame tileid="886" duration="420" />
  </animation>
 </tile>
 <tile id="887">
  <animation>
   <frame tileid="887" duration="420" />
   <frame tileid="888" duration="420" />
   <frame tileid="889" duration="420" />
   <frame tileid="890" duration="420" />
  </animation>
 </tile>
 <tile id="891">
  <animation>
   <frame tileid="891" duration="420" />
   <frame tileid="892" duration="420" />
   <frame tileid="893" duration="420" />
   <frame tileid="894" duration="420" />
  </animation>
 </tile>
 <tile id="895">
  <animation>
   <frame tileid="895" duration="420" />
   <frame tileid="896" duration="420" />
   <frame tileid="897" duration="420" />
   <frame tileid="898" duration="420" />
  </animation>
 </tile>
 <tile id="899">
  <animation>
   <frame tileid="899" duration="420" />
   <frame tileid="900" duration="420" />
   <frame tileid="900" duration="420" />
   <frame tileid="901" duration="420" />
  </animation>
 </tile>
 <tile id="902">
  <animation>
   <frame tileid="902" duration="420" />
   <frame tileid="903" duration="420" />
   <frame tileid="904" duration="420" />
   <frame tileid="905" duration="420" />
  </animation>
 </tile>
 <tile id="906">
  <animation>
   <frame tileid="906" duration="420" />
   <frame tileid="907" duration="420" />
   <frame tileid="908" duration="420" />
   <frame tileid="909" duration="420" />
  </animation>
 </tile>
 <tile id="910">
  <animation>
   <frame tileid="910" duration="420" />
   <frame tileid="911" duration="420" />
   <frame tileid="912" duration="420" />
   <frame tileid="913" duration="420" />
  </animation>
 </tile>
 <tile id="914">
  <animation>
   <frame tileid="914" duration="420" />
   <frame tileid="915" duration="420" />
   <frame tileid="916" duration="420" />
   <frame tileid="917" duration="420" />
  </animation>
 </tile>
 <tile id="918">
  <animation>
   <frame tileid="918" duration="420" />
   <frame tileid="919" duration="420" />
   <frame tileid="920" duration="420" />
   <frame tileid="921" duration="420" />
  </animation>
 </tile>
 <tile id="922">
  <animation>
   <frame tileid="922" duration="420" />
   <frame tileid="923" duration="420" />
   <frame tileid="924" duration="420" />
   <frame tileid="925" duration="420" />
  </animation>
 </tile>
 <tile id="926">
  <animation>
   <frame tileid="926" duration="420" />
   <frame tileid="927" duration="420" />
   <frame tileid="928" duration="420" />
   <frame tileid="929" duration="420" />
  </animation>
 </tile>
 <tile id="930">
  <animation>
   <frame tileid="930" duration="420" />
   <frame tileid="931" duration="420" />
   <frame tileid="932" duration="420" />
   <frame tileid="933" duration="420" />
  </animation>
 </tile>
 <tile id="934">
  <animation>
   <frame tileid="934" duration="420" />
   <frame tileid="935" duration="420" />
   <frame tileid="936" duration="420" />
   <frame tileid="937" duration="420" />
  </animation>
 </tile>
 <tile id="938">
  <animation>
   <frame tileid="938" duration="420" />
   <frame tileid="939" duration="420" />
   <frame tileid="940" duration="420" />
   <frame tileid="941" duration="420" />
  </animation>
 </tile>
 <tile id="942">
  <animation>
   <frame tileid="942" duration="420" />
   <frame tileid="943" duration="420" />
   <frame tileid="944" duration="420" />
   <frame tileid="945" duration="420" />
  </animation>
 </tile>
 <tile id="946">
  <animation>
   <frame tileid="946" duration="420" />
   <frame tileid="947" duration="420" />
   <frame tileid="948" duration="420" />
   <frame tileid="949" duration="420" />
  </animation>
 </tile>
 <tile id="950">
  <animation>
   <frame tileid="950" duration="420" />
   <frame tileid="951" duration="420" />
   <frame tileid="952" duration="420" />
   <frame tileid="953" duration="420" />
  </animation>
 </tile>
 <tile id="954">
  <animation>
   <frame tileid="954" duration="420" />
   <frame tileid="955" duration="420" />
   <frame tileid="956" duration="420" />
   <frame tileid="957" duration="420" />
  </animation>
 </tile>
 <tile id="958">
  <animation>
   <frame tileid="958" duration="420" />
   <frame tileid="959" duration="420" />
   <frame tileid="960" duration="420" />
   <frame tileid="961" duration="420" />
  </animation>
 </tile>
 <tile id="962">
  <animation>
   <frame tileid="962" duration="420" />
   <frame tileid="963" duration="420" />
   <frame tileid="964" duration="420" />
   <frame tileid="965" duration="420" />
  </animation>
 </tile>
 <tile id="966">
  <animation>
   <frame tileid="966" duration="420" />
   <frame tileid="967" duration="420" />
   <frame tileid="968" duration="420" />
   <frame tileid="969" duration="420" />
  </animation>
 </tile>
 <tile id="970">
  <animation>
   <frame tileid="970" duration="420" />
   <frame tileid="971" duration="420" />
   <frame tileid="972" duration="420" />
   <frame tileid="973" duration="420" />
  </animation>
 </tile>
 <tile id="974">
  <animation>
   <frame tileid="974" duration="420" />
   <frame tileid="975" duration="420" />
   <frame tileid="976" duration="420" />
   <frame tileid="977" duration="420" />
  </animation>
 </tile>
 <tile id="978">
  <animation>
   <frame tileid="978" duration="420" />
   <frame tileid="979" duration="420" />
   <frame tileid="980" duration="420" />
   <frame tileid="981" duration="420" />
  </animation>
 </tile>
 <tile id="982">
  <animation>
   <frame tileid="982" duration="420" />
   <frame tileid="983" duration="420" />
   <frame tileid="984" duration="420" />
   <frame tileid="985" duration="420" />
  </animation>
 </tile>
 <tile id="986">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="987">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="8" />
   <object id="3" x="0" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="988">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="989">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="0" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="990">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="991">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="992">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="993">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="8" y="16" width="24" height="8" />
   <object id="3" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="994">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="995">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="996">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="8" />
   <object id="3" x="0" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="997">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="8" y="16" width="24" height="8" />
   <object id="3" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="998">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="999">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="24" height="8" />
   <object id="3" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1000">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1008">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1009">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="24" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1010">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1011">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="0" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1012">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1013">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="1014">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="8" y="16" width="24" height="16" />
  </objectgroup>
 </tile>
 <tile id="1015">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
   <object id="3" x="24" y="8" width="8" height="8" />
   <object id="4" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1016">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
   <object id="2" x="16" y="8" width="16" height="8" />
   <object id="3" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1017">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="8" height="24" />
  </objectgroup>
 </tile>
 <tile id="1018">
  <objectgroup draworder="index">
   <object id="1" x="24" y="16" width="8" height="8" />
   <object id="2" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1019">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="24" height="8" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1020">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1026">
  <objectgroup draworder="index">
   <object id="1" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1027">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1028">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1029">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1030">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1031">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="8" />
   <object id="2" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1032">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1034">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="8" y="8" width="24" height="16" />
   <object id="3" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1035">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="8" />
   <object id="3" x="0" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1036">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1037">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1038">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="8" y="8" width="24" height="16" />
   <object id="3" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1039">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="24" height="16" />
  </objectgroup>
 </tile>
 <tile id="1040">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1041">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1042">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="24" height="8" />
   <object id="3" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1047">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="8" />
   <object id="2" x="16" y="8" width="16" height="8" />
   <object id="3" x="24" y="16" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1048">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8" />
   <object id="2" x="0" y="16" width="24" height="8" />
   <object id="3" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1049">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1050">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1051">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1052">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1053">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1054">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1055">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1056">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="1057">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="1058">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="8" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1059">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1060">
  <objectgroup draworder="index">
   <object id="1" x="24" y="8" width="8" height="8" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1061">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1062">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1063">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1064">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="16" />
   <object id="2" x="0" y="16" width="32" height="8" />
   <object id="3" x="8" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1065">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1066">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="24" height="8" />
   <object id="3" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1067">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1073">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="24" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1074">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="8" />
   <object id="3" x="8" y="16" width="24" height="8" />
   <object id="4" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1075">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1076">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="16" />
   <object id="3" x="0" y="24" width="16" height="8" />
   <object id="4" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1077">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1078">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
   <object id="2" x="0" y="16" width="24" height="8" />
   <object id="3" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1079">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1080">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1081">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1082">
  <objectgroup draworder="index">
   <object id="1" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1083">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1084">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="24" height="8" />
   <object id="3" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1085">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="0" y="8" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1086">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="24" y="8" width="8" height="8" />
   <object id="3" x="16" y="16" width="16" height="8" />
   <object id="4" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1087">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1088">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="24" height="8" />
   <object id="3" x="0" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1089">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1100">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1101">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="8" y="8" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1102">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="8" />
   <object id="3" x="8" y="16" width="24" height="8" />
   <object id="4" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1103">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="8" />
   <object id="2" x="0" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1105">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="8" />
   <object id="2" x="24" y="16" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="1106">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="24" height="8" />
   <object id="3" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1107">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1109">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="8" y="8" width="24" height="8" />
   <object id="3" x="16" y="16" width="16" height="8" />
   <object id="4" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1110">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="0" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1126">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="8" y="8" width="24" height="8" />
   <object id="3" x="16" y="16" width="16" height="8" />
   <object id="4" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1127">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1128">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="24" />
  </objectgroup>
 </tile>
 <tile id="1129">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1130">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1131">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="24" />
  </objectgroup>
 </tile>
 <tile id="1151">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1152">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="32" />
  </objectgroup>
 </tile>
 <tile id="1154">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="16" y="8" width="16" height="16" />
   <object id="3" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1155">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1156">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="16" y="16" width="16" height="8" />
   <object id="3" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1157">
  <objectgroup draworder="index">
   <object id="1" x="16" y="8" width="16" height="8" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1158">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1159">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1160">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1161">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1162">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="8" />
   <object id="2" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1163">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1164">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1165">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1177">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1179">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="16" />
   <object id="2" x="16" y="16" width="16" height="8" />
   <object id="3" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1180">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="0" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1181">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1182">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1183">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1184">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1185">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1186">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1187">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1188">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1189">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1190">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1191">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1192">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1193">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1194">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1195">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1196">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1197">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1198">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1199">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1200">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1201">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1202">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="8" />
   <object id="2" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1203">
  <objectgroup draworder="index">
   <object id="1" x="16" y="8" width="16" height="8" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1204">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="0" y="24" width="8" height="8" />
   <object id="3" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1205">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1206">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="24" y="0" width="8" height="8" />
   <object id="3" x="0" y="8" width="32" height="8" />
   <object id="4" x="0" y="16" width="24" height="8" />
   <object id="5" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1207">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="1208">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="8" y="8" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1209">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
   <object id="3" x="8" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1210">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1217">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1218">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1219">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="8" y="8" width="16" height="16" />
   <object id="3" x="0" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1220">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1221">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="8" y="8" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1222">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1223">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1224">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1225">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1226">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="0" y="8" width="24" height="16" />
  </objectgroup>
 </tile>
 <tile id="1227">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1228">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1229">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="16" y="8" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1230">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1232">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="8" y="8" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1233">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1234">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="24" height="8" />
   <object id="3" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1235">
  <objectgroup draworder="index">
   <object id="1" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1236">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="8" />
   <object id="2" x="16" y="8" width="16" height="8" />
   <object id="3" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1237">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1238">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1239">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1240">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1241">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="24" height="16" />
   <object id="3" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1242">
  <objectgroup draworder="index">
   <object id="1" x="8" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1243">
  <objectgroup draworder="index">
   <object id="1" x="16" y="8" width="16" height="8" />
   <object id="2" x="8" y="16" width="24" height="8" />
   <object id="3" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1244">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1245">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="8" height="8" />
   <object id="2" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1247">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="24" />
   <object id="2" x="8" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1249">
  <objectgroup draworder="index">
   <object id="1" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1250">
  <objectgroup draworder="index">
   <object id="1" x="16" y="8" width="16" height="8" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1251">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1252">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="24" height="8" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1253">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1260">
  <objectgroup draworder="index">
   <object id="1" x="8" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1261">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="1262">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="24" height="16" />
   <object id="3" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1263">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="8" />
   <object id="2" x="16" y="8" width="16" height="16" />
   <object id="3" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1264">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1265">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1266">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1267">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1268">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1269">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1270">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1271">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1272">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1273">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1274">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1275">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="16" y="8" width="16" height="16" />
   <object id="3" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1276">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="16" />
   <object id="2" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1277">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="16" />
   <object id="3" x="8" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1278">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1279">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1280">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1281">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1282">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1286">
  <objectgroup draworder="index">
   <object id="1" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1287">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1288">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1289">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1290">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1291">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="8" height="8" />
   <object id="2" x="0" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1292">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="8" y="8" width="24" height="8" />
   <object id="3" x="16" y="16" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1293">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1294">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1295">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="8" y="16" width="24" height="8" />
   <object id="3" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1296">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1297">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="0" y="8" width="16" height="8" />
   <object id="3" x="0" y="16" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="1298">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="8" y="16" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1299">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1300">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1301">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1303">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1304">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="1305">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1306">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1307">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1308">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1309">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="24" height="8" />
   <object id="3" x="0" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1315">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1316">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="8" y="8" width="24" height="8" />
   <object id="3" x="24" y="16" width="8" height="8" />
   <object id="4" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1317">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1318">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="24" />
   <object id="2" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1326">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1327">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1330">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="24" />
   <object id="2" x="8" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1332">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1333">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="16" y="8" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1334">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="8" y="8" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1335">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="0" y="8" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1343">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1344">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1356">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1366">
  <objectgroup draworder="index">
   <object id="1" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1367">
  <objectgroup draworder="index">
   <object id="1" x="8" y="8" width="16" height="8" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1368">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="8" />
   <object id="2" x="0" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1369">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="8" y="16" width="24" height="16" />
  </objectgroup>
 </tile>
 <tile id="1370">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="1382">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1391">
  <objectgroup draworder="index">
   <object id="1" x="16" y="8" width="16" height="24" />
  </objectgroup>
 </tile>
 <tile id="1392">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1393">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1394">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1395">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="16" y="8" width="16" height="8" />
   <object id="3" x="0" y="16" width="8" height="8" />
   <object id="4" x="24" y="16" width="8" height="8" />
   <object id="5" x="0" y="24" width="16" height="8" />
   <object id="6" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1396">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1404">
  <objectgroup draworder="index">
   <object id="1" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1405">
  <objectgroup draworder="index">
   <object id="1" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1406">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1408">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="24" />
   <object id="2" x="8" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1417">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="24" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1418">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1419">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1420">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1421">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="24" y="0" width="8" height="8" />
   <object id="3" x="0" y="8" width="8" height="8" />
   <object id="4" x="16" y="8" width="16" height="8" />
   <object id="5" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1422">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1423">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1424">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1425">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1426">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1427">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1428">
  <objectgroup draworder="index">
   <object id="1" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1429">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="8" />
   <object id="2" x="16" y="8" width="16" height="8" />
   <object id="3" x="8" y="16" width="8" height="8" />
   <object id="4" x="0" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1430">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="8" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1431">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1432">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="16" height="16" />
   <object id="3" x="0" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1434">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="16" y="8" width="16" height="24" />
  </objectgroup>
 </tile>
 <tile id="1435">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="16" />
   <object id="2" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1436">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1440">
  <objectgroup draworder="index">
   <object id="1" x="8" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1441">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1442">
  <objectgroup draworder="index">
   <object id="1" x="16" y="16" width="16" height="8" />
   <object id="2" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1443">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="8" height="8" />
   <object id="2" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1445">
  <objectgroup draworder="index">
   <object id="1" x="16" y="8" width="16" height="8" />
   <object id="2" x="8" y="16" width="24" height="8" />
   <object id="3" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1446">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1447">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1448">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1449">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="8" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1450">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1451">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1452">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="24" height="8" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1453">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1454">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
   <object id="2" x="24" y="8" width="8" height="8" />
   <object id="3" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1455">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1456">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1457">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1458">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1459">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="8" y="16" width="24" height="8" />
   <object id="3" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1460">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1461">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1462">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1463">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1464">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1465">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1466">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1467">
  <animation>
   <frame tileid="1467" duration="300" />
   <frame tileid="1468" duration="300" />
   <frame tileid="1469" duration="300" />
   <frame tileid="1470" duration="300" />
  </animation>
 </tile>
 <tile id="1471">
  <animation>
   <frame tileid="1471" duration="300" />
   <frame tileid="1472" duration="300" />
   <frame tileid="1473" duration="300" />
   <frame tileid="1474" duration="300" />
  </animation>
 </tile>
 <tile id="1475">
  <animation>
   <frame tileid="1475" duration="300" />
   <frame tileid="1476" duration="300" />
   <frame tileid="1477" duration="300" />
   <frame tileid="1478" duration="300" />
  </animation>
 </tile>
 <tile id="1479">
  <animation>
   <frame tileid="1479" duration="300" />
   <frame tileid="1480" duration="300" />
   <frame tileid="1481" duration="300" />
   <frame tileid="1482" duration="300" />
  </animation>
 </tile>
 <tile id="1483">
  <animation>
   <frame tileid="1483" duration="300" />
   <frame tileid="1484" duration="300" />
   <frame tileid="1485" duration="300" />
   <frame tileid="1486" duration="300" />
  </animation>
 </tile>
 <tile id="1487">
  <animation>
   <frame tileid="1487" duration="300" />
   <frame tileid="1488" duration="300" />
   <frame tileid="1489" duration="300" />
   <frame tileid="1490" duration="300" />
  </animation>
 </tile>
 <tile id="1491">
  <animation>
   <frame tileid="1491" duration="300" />
   <frame tileid="1492" duration="300" />
   <frame tileid="1493" duration="300" />
   <frame tileid="1494" duration="300" />
  </animation>
 </tile>
 <tile id="1495">
  <animation>
   <frame tileid="1495" duration="300" />
   <frame tileid="1496" duration="300" />
   <frame tileid="1497" duration="300" />
   <frame tileid="1498" duration="300" />
  </animation>
 </tile>
 <tile id="1499">
  <animation>
   <frame tileid="1499" duration="300" />
   <frame tileid="1500" duration="300" />
   <frame tileid="1500" duration="300" />
   <frame tileid="1501" duration="300" />
  </animation>
 </tile>
 <tile id="1502">
  <animation>
   <frame tileid="1502" duration="300" />
   <frame tileid="1503" duration="300" />
   <frame tileid="1504" duration="300" />
   <frame tileid="1505" duration="300" />
  </animation>
 </tile>
 <tile id="1506">
  <animation>
   <frame tileid="1506" duration="300" />
   <frame tileid="1507" duration="300" />
   <frame tileid="1508" duration="300" />
   <frame tileid="1509" duration="300" />
  </animation>
 </tile>
 <tile id="1510">
  <animation>
   <frame tileid="1510" duration="300" />
   <frame tileid="1511" duration="300" />
   <frame tileid="1512" duration="300" />
   <frame tileid="1513" duration="300" />
  </animation>
 </tile>
 <tile id="1514">
  <animation>
   <frame tileid="1514" duration="300" />
   <frame tileid="1515" duration="300" />
   <frame tileid="1516" duration="300" />
   <frame tileid="1517" duration="300" />
  </animation>
 </tile>
 <tile id="1518">
  <animation>
   <frame tileid="1518" duration="300" />
   <frame tileid="1519" duration="300" />
   <frame tileid="1520" duration="300" />
   <frame tileid="1521" duration="300" />
  </animation>
 </tile>
 <tile id="1522">
  <animation>
   <frame tileid="1522" duration="300" />
   <frame tileid="1523" duration="300" />
   <frame tileid="1524" duration="300" />
   <frame tileid="1525" duration="300" />
  </animation>
 </tile>
 <tile id="1526">
  <animation>
   <frame tileid="1526" duration="300" />
   <frame tileid="1527" duration="300" />
   <frame tileid="1528" duration="300" />
   <frame tileid="1529" duration="300" />
  </animation>
 </tile>
 <tile id="1530">
  <animation>
   <frame tileid="1530" duration="300" />
   <frame tileid="1531" duration="300" />
   <frame tileid="1532" duration="300" />
   <frame tileid="1533" duration="300" />
  </animation>
 </tile>
 <tile id="1534">
  <animation>
   <frame tileid="1534" duration="300" />
   <frame tileid="1535" duration="300" />
   <frame tileid="1536" duration="300" />
   <frame tileid="1537" duration="300" />
  </animation>
 </tile>
 <tile id="1538">
  <animation>
   <frame tileid="1538" duration="300" />
   <frame tileid="1539" duration="300" />
   <frame tileid="1540" duration="300" />
   <frame tileid="1541" duration="300" />
  </animation>
 </tile>
 <tile id="1542">
  <animation>
   <frame tileid="1542" duration="300" />
   <frame tileid="1543" duration="300" />
   <frame tileid="1544" duration="300" />
   <frame tileid="1545" duration="300" />
  </animation>
 </tile>
 <tile id="1546">
  <animation>
   <frame tileid="1546" duration="300" />
   <frame tileid="1547" duration="300" />
   <frame tileid="1548" duration="300" />
   <frame tileid="1549" duration="300" />
  </animation>
 </tile>
 <tile id="1550">
  <animation>
   <frame tileid="1550" duration="300" />
   <frame tileid="1551" duration="300" />
   <frame tileid="1552" duration="300" />
   <frame tileid="1553" duration="300" />
  </animation>
 </tile>
 <tile id="1554">
  <animation>
   <frame tileid="1554" duration="300" />
   <frame tileid="1555" duration="300" />
   <frame tileid="1556" duration="300" />
   <frame tileid="1557" duration="300" />
  </animation>
 </tile>
 <tile id="1558">
  <animation>
   <frame tileid="1558" duration="300" />
   <frame tileid="1559" duration="300" />
   <frame tileid="1560" duration="300" />
   <frame tileid="1561" duration="300" />
  </animation>
 </tile>
 <tile id="1562">
  <animation>
   <frame tileid="1562" duration="300" />
   <frame tileid="1563" duration="300" />
   <frame tileid="1564" duration="300" />
   <frame tileid="1565" duration="300" />
  </animation>
 </tile>
 <tile id="1566">
  <animation>
   <frame tileid="1566" duration="300" />
   <frame tileid="1567" duration="300" />
   <frame tileid="1568" duration="300" />
   <frame tileid="1569" duration="300" />
  </animation>
 </tile>
 <tile id="1570">
  <animation>
   <frame tileid="1570" duration="300" />
   <frame tileid="1571" duration="300" />
   <frame tileid="1572" duration="300" />
   <frame tileid="1573" duration="300" />
  </animation>
 </tile>
 <tile id="1574">
  <animation>
   <frame tileid="1574" duration="300" />
   <frame tileid="1575" duration="300" />
   <frame tileid="1576" duration="300" />
   <frame tileid="1577" duration="300" />
  </animation>
 </tile>
 <tile id="1578">
  <animation>
   <frame tileid="1578" duration="300" />
   <frame tileid="1579" duration="300" />
   <frame tileid="1580" duration="300" />
   <frame tileid="1581" duration="300" />
  </animation>
 </tile>
 <tile id="1582">
  <animation>
   <frame tileid="1582" duration="300" />
   <frame tileid="1583" duration="300" />
   <frame tileid="1584" duration="300" />
   <frame tileid="1585" duration="300" />
  </animation>
 </tile>
 <tile id="1631">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1632">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1633">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1634">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1635">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="8" y="16" width="24" height="8" />
   <object id="3" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1636">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1637">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="8" y="16" width="24" height="8" />
   <object id="3" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1638">
  <objectgroup draworder="index">
   <object id="1" x="24" y="16" width="8" height="8" />
   <object id="2" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1639">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="24" height="8" />
   <object id="3" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1640">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1641">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1642">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="8" height="8" />
   <object id="2" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1643">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1644">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="24" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1645">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1652" probability="0.3" />
 <tile id="1653" probability="0.3" />
 <tile id="1654" probability="0.3" />
 <tile id="1673" probability="0.3" />
 <tile id="1674" probability="0.3" />
 <tile id="1675" probability="0.3" />
 <tile id="1694" probability="0.3" />
 <tile id="1695" probability="0.3" />
 <tile id="1696" probability="0.3" />
 <tile id="1709">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1710">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1711">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1712">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1713">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1714">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1715">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1716">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1717">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1718">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1719">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1720">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1721">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1722">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1723">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1724">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1725">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1726">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1727">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1728">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1729">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <wangsets>
  <wangset name="meadow" type="corner" tile="1586">
   <wangcolor name="meadow" color="#74a44c" tile="1586" probability="1" />
   <wangtile tileid="1586" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1587" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1588" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1589" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1590" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1591" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1592" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1593" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1594" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1595" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1596" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1597" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1598" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1599" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1600" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1646" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1647" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1648" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1649" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1650" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1651" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1652" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1653" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1654" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1655" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1656" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1657" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1658" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1659" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1660" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1661" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1662" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1663" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1664" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1665" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1666" wangid="0,0,0,1,0,1,0,0" />
  </wangset>
  <wangset name="ash" type="corner" tile="1601">
   <wangcolor name="ash" color="#857678" tile="1601" probability="1" />
   <wangtile tileid="1601" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1602" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1603" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1604" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1605" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1606" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1607" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1608" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1609" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1610" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1611" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1612" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1613" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1614" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1615" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1667" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1668" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1669" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1670" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1671" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1672" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1673" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1674" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1675" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1676" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1677" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1678" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1679" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1680" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1681" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1682" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1683" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1684" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1685" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1686" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1687" wangid="0,0,0,1,0,1,0,0" />
  </wangset>
  <wangset name="road" type="corner" tile="1616">
   <wangcolor name="road" color="#cba466" tile="1616" probability="1" />
   <wangtile tileid="1616" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1617" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1618" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1619" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1620" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1621" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1622" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1623" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1624" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1625" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1626" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1627" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1628" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1629" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1630" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1688" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1689" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1690" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1691" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1692" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1693" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1694" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1695" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1696" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1697" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1698" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1699" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1700" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1701" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1702" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1703" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1704" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1705" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1706" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1707" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1708" wangid="0,0,0,1,0,1,0,0" />
  </wangset>
  <wangset name="sea" type="corner" tile="1631">
   <wangcolor name="sea" color="#1b4f7e" tile="1631" probability="1" />
   <wangtile tileid="1631" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1632" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1633" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1634" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1635" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1636" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1637" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1638" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1639" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1640" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1641" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1642" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1643" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1644" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1645" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1709" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1710" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1711" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1712" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1713" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1714" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1715" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1716" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1717" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1718" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1719" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1720" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1721" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1722" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1723" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1724" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1725" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1726" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1727" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1728" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1729" wangid="0,0,0,1,0,1,0,0" />
  </wangset>
 </wangsets>
</tileset>
