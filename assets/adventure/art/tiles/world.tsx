<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="world" tilewidth="32" tileheight="32" tilecount="1620" columns="30">
 <image source="world.png" width="960" height="1728" />
 <tile id="45">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="46">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="47">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="48">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="49">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="8" y="16" width="24" height="8" />
   <object id="3" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="50">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="51">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="8" y="16" width="24" height="8" />
   <object id="3" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="52">
  <objectgroup draworder="index">
   <object id="1" x="24" y="16" width="8" height="8" />
   <object id="2" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="53">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="24" height="8" />
   <object id="3" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="54">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="55">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="56">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="8" height="8" />
   <object id="2" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="57">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="58">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="24" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="59">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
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
 <tile id="72">
  <animation>
   <frame tileid="72" duration="420" />
   <frame tileid="73" duration="420" />
   <frame tileid="74" duration="420" />
   <frame tileid="75" duration="420" />
  </animation>
 </tile>
 <tile id="76">
  <animation>
   <frame tileid="76" duration="420" />
   <frame tileid="77" duration="420" />
   <frame tileid="78" duration="420" />
   <frame tileid="79" duration="420" />
  </animation>
 </tile>
 <tile id="80">
  <animation>
   <frame tileid="80" duration="420" />
   <frame tileid="81" duration="420" />
   <frame tileid="82" duration="420" />
   <frame tileid="83" duration="420" />
  </animation>
 </tile>
 <tile id="84">
  <animation>
   <frame tileid="84" duration="420" />
   <frame tileid="85" duration="420" />
   <frame tileid="86" duration="420" />
   <frame tileid="87" duration="420" />
  </animation>
 </tile>
 <tile id="88">
  <animation>
   <frame tileid="88" duration="420" />
   <frame tileid="89" duration="420" />
   <frame tileid="90" duration="420" />
   <frame tileid="91" duration="420" />
  </animation>
 </tile>
 <tile id="92">
  <animation>
   <frame tileid="92" duration="420" />
   <frame tileid="93" duration="420" />
   <frame tileid="94" duration="420" />
   <frame tileid="95" duration="420" />
  </animation>
 </tile>
 <tile id="96">
  <animation>
   <frame tileid="96" duration="420" />
   <frame tileid="97" duration="420" />
   <frame tileid="98" duration="420" />
   <frame tileid="99" duration="420" />
  </animation>
 </tile>
 <tile id="100">
  <animation>
   <frame tileid="100" duration="420" />
   <frame tileid="101" duration="420" />
   <frame tileid="102" duration="420" />
   <frame tileid="103" duration="420" />
  </animation>
 </tile>
 <tile id="104">
  <animation>
   <frame tileid="104" duration="420" />
   <frame tileid="105" duration="420" />
   <frame tileid="106" duration="420" />
   <frame tileid="107" duration="420" />
  </animation>
 </tile>
 <tile id="108">
  <animation>
   <frame tileid="108" duration="420" />
   <frame tileid="109" duration="420" />
   <frame tileid="110" duration="420" />
   <frame tileid="111" duration="420" />
  </animation>
 </tile>
 <tile id="112">
  <animation>
   <frame tileid="112" duration="420" />
   <frame tileid="113" duration="420" />
   <frame tileid="114" duration="420" />
   <frame tileid="115" duration="420" />
  </animation>
 </tile>
 <tile id="116">
  <animation>
   <frame tileid="116" duration="420" />
   <frame tileid="117" duration="420" />
   <frame tileid="118" duration="420" />
   <frame tileid="119" duration="420" />
  </animation>
 </tile>
 <tile id="120">
  <animation>
   <frame tileid="120" duration="420" />
   <frame tileid="121" duration="420" />
   <frame tileid="122" duration="420" />
   <frame tileid="123" duration="420" />
  </animation>
 </tile>
 <tile id="124">
  <animation>
   <frame tileid="124" duration="420" />
   <frame tileid="125" duration="420" />
   <frame tileid="126" duration="420" />
   <frame tileid="127" duration="420" />
  </animation>
 </tile>
 <tile id="128">
  <animation>
   <frame tileid="128" duration="420" />
   <frame tileid="129" duration="420" />
   <frame tileid="130" duration="420" />
   <frame tileid="131" duration="420" />
  </animation>
 </tile>
 <tile id="133">
  <animation>
   <frame tileid="133" duration="420" />
   <frame tileid="134" duration="420" />
   <frame tileid="135" duration="420" />
   <frame tileid="136" duration="420" />
  </animation>
 </tile>
 <tile id="137">
  <animation>
   <frame tileid="137" duration="420" />
   <frame tileid="138" duration="420" />
   <frame tileid="139" duration="420" />
   <frame tileid="140" duration="420" />
  </animation>
 </tile>
 <tile id="141">
  <animation>
   <frame tileid="141" duration="420" />
   <frame tileid="142" duration="420" />
   <frame tileid="143" duration="420" />
   <frame tileid="144" duration="420" />
  </animation>
 </tile>
 <tile id="145">
  <animation>
   <frame tileid="145" duration="420" />
   <frame tileid="146" duration="420" />
   <frame tileid="147" duration="420" />
   <frame tileid="148" duration="420" />
  </animation>
 </tile>
 <tile id="149">
  <animation>
   <frame tileid="149" duration="420" />
   <frame tileid="150" duration="420" />
   <frame tileid="151" duration="420" />
   <frame tileid="152" duration="420" />
  </animation>
 </tile>
 <tile id="153">
  <animation>
   <frame tileid="153" duration="420" />
   <frame tileid="154" duration="420" />
   <frame tileid="155" duration="420" />
   <frame tileid="156" duration="420" />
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
   <frame tileid="209" duration="420" />
  </animation>
 </tile>
 <tile id="210">
  <animation>
   <frame tileid="210" duration="420" />
   <frame tileid="211" duration="420" />
   <frame tileid="212" duration="420" />
   <frame tileid="213" duration="420" />
  </animation>
 </tile>
 <tile id="214">
  <animation>
   <frame tileid="214" duration="420" />
   <frame tileid="215" duration="420" />
   <frame tileid="216" duration="420" />
   <frame tileid="217" duration="420" />
  </animation>
 </tile>
 <tile id="218">
  <animation>
   <frame tileid="218" duration="420" />
   <frame tileid="219" duration="420" />
   <frame tileid="220" duration="420" />
   <frame tileid="221" duration="420" />
  </animation>
 </tile>
 <tile id="222">
  <animation>
   <frame tileid="222" duration="420" />
   <frame tileid="223" duration="420" />
   <frame tileid="224" duration="420" />
   <frame tileid="225" duration="420" />
  </animation>
 </tile>
 <tile id="226">
  <animation>
   <frame tileid="226" duration="420" />
   <frame tileid="227" duration="420" />
   <frame tileid="228" duration="420" />
   <frame tileid="229" duration="420" />
  </animation>
 </tile>
 <tile id="230">
  <animation>
   <frame tileid="230" duration="420" />
   <frame tileid="231" duration="420" />
   <frame tileid="232" duration="420" />
   <frame tileid="233" duration="420" />
  </animation>
 </tile>
 <tile id="234">
  <animation>
   <frame tileid="234" duration="420" />
   <frame tileid="235" duration="420" />
   <frame tileid="236" duration="420" />
   <frame tileid="237" duration="420" />
  </animation>
 </tile>
 <tile id="238">
  <animation>
   <frame tileid="238" duration="420" />
   <frame tileid="239" duration="420" />
   <frame tileid="240" duration="420" />
   <frame tileid="241" duration="420" />
  </animation>
 </tile>
 <tile id="242">
  <animation>
   <frame tileid="242" duration="420" />
   <frame tileid="243" duration="420" />
   <frame tileid="244" duration="420" />
   <frame tileid="245" duration="420" />
  </animation>
 </tile>
 <tile id="246">
  <animation>
   <frame tileid="246" duration="420" />
   <frame tileid="247" duration="420" />
   <frame tileid="248" duration="420" />
   <frame tileid="249" duration="420" />
  </animation>
 </tile>
 <tile id="250">
  <animation>
   <frame tileid="250" duration="420" />
   <frame tileid="251" duration="420" />
   <frame tileid="252" duration="420" />
   <frame tileid="253" duration="420" />
  </animation>
 </tile>
 <tile id="254">
  <animation>
   <frame tileid="254" duration="420" />
   <frame tileid="255" duration="420" />
   <frame tileid="256" duration="420" />
   <frame tileid="257" duration="420" />
  </animation>
 </tile>
 <tile id="258">
  <animation>
   <frame tileid="258" duration="420" />
   <frame tileid="259" duration="420" />
   <frame tileid="260" duration="420" />
   <frame tileid="261" duration="420" />
  </animation>
 </tile>
 <tile id="262">
  <animation>
   <frame tileid="262" duration="420" />
   <frame tileid="263" duration="420" />
   <frame tileid="264" duration="420" />
   <frame tileid="265" duration="420" />
  </animation>
 </tile>
 <tile id="266">
  <animation>
   <frame tileid="266" duration="420" />
   <frame tileid="267" duration="420" />
   <frame tileid="268" duration="420" />
   <frame tileid="267" duration="420" />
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
   <frame tileid="279" duration="420" />
   <frame tileid="280" duration="420" />
  </animation>
 </tile>
 <tile id="281">
  <animation>
   <frame tileid="281" duration="420" />
   <frame tileid="282" duration="420" />
   <frame tileid="283" duration="420" />
   <frame tileid="284" duration="420" />
  </animation>
 </tile>
 <tile id="285">
  <animation>
   <frame tileid="285" duration="420" />
   <frame tileid="286" duration="420" />
   <frame tileid="287" duration="420" />
   <frame tileid="288" duration="420" />
  </animation>
 </tile>
 <tile id="289">
  <animation>
   <frame tileid="289" duration="420" />
   <frame tileid="290" duration="420" />
   <frame tileid="291" duration="420" />
   <frame tileid="292" duration="420" />
  </animation>
 </tile>
 <tile id="293">
  <animation>
   <frame tileid="293" duration="420" />
   <frame tileid="294" duration="420" />
   <frame tileid="295" duration="420" />
   <frame tileid="296" duration="420" />
  </animation>
 </tile>
 <tile id="297">
  <animation>
   <frame tileid="297" duration="420" />
   <frame tileid="298" duration="420" />
   <frame tileid="299" duration="420" />
   <frame tileid="300" duration="420" />
  </animation>
 </tile>
 <tile id="301">
  <animation>
   <frame tileid="301" duration="420" />
   <frame tileid="302" duration="420" />
   <frame tileid="303" duration="420" />
   <frame tileid="304" duration="420" />
  </animation>
 </tile>
 <tile id="305">
  <animation>
   <frame tileid="305" duration="420" />
   <frame tileid="306" duration="420" />
   <frame tileid="307" duration="420" />
   <frame tileid="308" duration="420" />
  </animation>
 </tile>
 <tile id="309">
  <animation>
   <frame tileid="309" duration="420" />
   <frame tileid="310" duration="420" />
   <frame tileid="311" duration="420" />
   <frame tileid="312" duration="420" />
  </animation>
 </tile>
 <tile id="313">
  <animation>
   <frame tileid="313" duration="420" />
   <frame tileid="314" duration="420" />
   <frame tileid="315" duration="420" />
   <frame tileid="316" duration="420" />
  </animation>
 </tile>
 <tile id="317">
  <animation>
   <frame tileid="317" duration="420" />
   <frame tileid="318" duration="420" />
   <frame tileid="319" duration="420" />
   <frame tileid="320" duration="420" />
  </animation>
 </tile>
 <tile id="321">
  <animation>
   <frame tileid="321" duration="420" />
   <frame tileid="322" duration="420" />
   <frame tileid="323" duration="420" />
   <frame tileid="324" duration="420" />
  </animation>
 </tile>
 <tile id="325">
  <animation>
   <frame tileid="325" duration="420" />
   <frame tileid="326" duration="420" />
   <frame tileid="327" duration="420" />
   <frame tileid="328" duration="420" />
  </animation>
 </tile>
 <tile id="329">
  <animation>
   <frame tileid="329" duration="420" />
   <frame tileid="330" duration="420" />
   <frame tileid="331" duration="420" />
   <frame tileid="332" duration="420" />
  </animation>
 </tile>
 <tile id="333">
  <animation>
   <frame tileid="333" duration="420" />
   <frame tileid="334" duration="420" />
   <frame tileid="335" duration="420" />
   <frame tileid="336" duration="420" />
  </animation>
 </tile>
 <tile id="338">
  <animation>
   <frame tileid="338" duration="420" />
   <frame tileid="339" duration="420" />
   <frame tileid="340" duration="420" />
   <frame tileid="341" duration="420" />
  </animation>
 </tile>
 <tile id="342">
  <animation>
   <frame tileid="342" duration="420" />
   <frame tileid="343" duration="420" />
   <frame tileid="344" duration="420" />
   <frame tileid="345" duration="420" />
  </animation>
 </tile>
 <tile id="346">
  <animation>
   <frame tileid="346" duration="420" />
   <frame tileid="347" duration="420" />
   <frame tileid="348" duration="420" />
   <frame tileid="349" duration="420" />
  </animation>
 </tile>
 <tile id="350">
  <animation>
   <frame tileid="350" duration="420" />
   <frame tileid="351" duration="420" />
   <frame tileid="352" duration="420" />
   <frame tileid="353" duration="420" />
  </animation>
 </tile>
 <tile id="354">
  <animation>
   <frame tileid="354" duration="420" />
   <frame tileid="355" duration="420" />
   <frame tileid="356" duration="420" />
   <frame tileid="357" duration="420" />
  </animation>
 </tile>
 <tile id="358">
  <animation>
   <frame tileid="358" duration="420" />
   <frame tileid="359" duration="420" />
   <frame tileid="360" duration="420" />
   <frame tileid="361" duration="420" />
  </animation>
 </tile>
 <tile id="362">
  <animation>
   <frame tileid="362" duration="420" />
   <frame tileid="363" duration="420" />
   <frame tileid="364" duration="420" />
   <frame tileid="363" duration="420" />
  </animation>
 </tile>
 <tile id="365">
  <animation>
   <frame tileid="365" duration="420" />
   <frame tileid="366" duration="420" />
   <frame tileid="367" duration="420" />
   <frame tileid="368" duration="420" />
  </animation>
 </tile>
 <tile id="369">
  <animation>
   <frame tileid="369" duration="420" />
   <frame tileid="370" duration="420" />
   <frame tileid="371" duration="420" />
   <frame tileid="372" duration="420" />
  </animation>
 </tile>
 <tile id="373">
  <animation>
   <frame tileid="373" duration="420" />
   <frame tileid="374" duration="420" />
   <frame tileid="375" duration="420" />
   <frame tileid="376" duration="420" />
  </animation>
 </tile>
 <tile id="377">
  <animation>
   <frame tileid="377" duration="420" />
   <frame tileid="378" duration="420" />
   <frame tileid="379" duration="420" />
   <frame tileid="380" duration="420" />
  </animation>
 </tile>
 <tile id="381">
  <animation>
   <frame tileid="381" duration="420" />
   <frame tileid="382" duration="420" />
   <frame tileid="383" duration="420" />
   <frame tileid="384" duration="420" />
  </animation>
 </tile>
 <tile id="385">
  <animation>
   <frame tileid="385" duration="420" />
   <frame tileid="386" duration="420" />
   <frame tileid="387" duration="420" />
   <frame tileid="388" duration="420" />
  </animation>
 </tile>
 <tile id="389">
  <animation>
   <frame tileid="389" duration="420" />
   <frame tileid="390" duration="420" />
   <frame tileid="391" duration="420" />
   <frame tileid="392" duration="420" />
  </animation>
 </tile>
 <tile id="394">
  <animation>
   <frame tileid="394" duration="420" />
   <frame tileid="395" duration="420" />
   <frame tileid="396" duration="420" />
   <frame tileid="397" duration="420" />
  </animation>
 </tile>
 <tile id="398">
  <animation>
   <frame tileid="398" duration="420" />
   <frame tileid="399" duration="420" />
   <frame tileid="400" duration="420" />
   <frame tileid="401" duration="420" />
  </animation>
 </tile>
 <tile id="402">
  <animation>
   <frame tileid="402" duration="420" />
   <frame tileid="403" duration="420" />
   <frame tileid="404" duration="420" />
   <frame tileid="405" duration="420" />
  </animation>
 </tile>
 <tile id="406">
  <animation>
   <frame tileid="406" duration="420" />
   <frame tileid="407" duration="420" />
   <frame tileid="408" duration="420" />
   <frame tileid="409" duration="420" />
  </animation>
 </tile>
 <tile id="410">
  <animation>
   <frame tileid="410" duration="420" />
   <frame tileid="411" duration="420" />
   <frame tileid="412" duration="420" />
   <frame tileid="413" duration="420" />
  </animation>
 </tile>
 <tile id="414">
  <animation>
   <frame tileid="414" duration="420" />
   <frame tileid="415" duration="420" />
   <frame tileid="416" duration="420" />
   <frame tileid="417" duration="420" />
  </animation>
 </tile>
 <tile id="418">
  <animation>
   <frame tileid="418" duration="420" />
   <frame tileid="419" duration="420" />
   <frame tileid="420" duration="420" />
   <frame tileid="421" duration="420" />
  </animation>
 </tile>
 <tile id="422">
  <animation>
   <frame tileid="422" duration="420" />
   <frame tileid="423" duration="420" />
   <frame tileid="424" duration="420" />
   <frame tileid="425" duration="420" />
  </animation>
 </tile>
 <tile id="426">
  <animation>
   <frame tileid="426" duration="420" />
   <frame tileid="427" duration="420" />
   <frame tileid="428" duration="420" />
   <frame tileid="429" duration="420" />
  </animation>
 </tile>
 <tile id="430">
  <animation>
   <frame tileid="430" duration="420" />
   <frame tileid="431" duration="420" />
   <frame tileid="432" duration="420" />
   <frame tileid="433" duration="420" />
  </animation>
 </tile>
 <tile id="434">
  <animation>
   <frame tileid="434" duration="420" />
   <frame tileid="435" duration="420" />
   <frame tileid="436" duration="420" />
   <frame tileid="437" duration="420" />
  </animation>
 </tile>
 <tile id="438">
  <animation>
   <frame tileid="438" duration="420" />
   <frame tileid="439" duration="420" />
   <frame tileid="440" duration="420" />
   <frame tileid="441" duration="420" />
  </animation>
 </tile>
 <tile id="442">
  <animation>
   <frame tileid="442" duration="420" />
   <frame tileid="443" duration="420" />
   <frame tileid="444" duration="420" />
   <frame tileid="445" duration="420" />
  </animation>
 </tile>
 <tile id="446">
  <animation>
   <frame tileid="446" duration="420" />
   <frame tileid="447" duration="420" />
   <frame tileid="448" duration="420" />
   <frame tileid="449" duration="420" />
  </animation>
 </tile>
 <tile id="450">
  <animation>
   <frame tileid="450" duration="420" />
   <frame tileid="451" duration="420" />
   <frame tileid="452" duration="420" />
   <frame tileid="453" duration="420" />
  </animation>
 </tile>
 <tile id="454">
  <animation>
   <frame tileid="454" duration="420" />
   <frame tileid="455" duration="420" />
   <frame tileid="456" duration="420" />
   <frame tileid="457" duration="420" />
  </animation>
 </tile>
 <tile id="458">
  <animation>
   <frame tileid="458" duration="420" />
   <frame tileid="459" duration="420" />
   <frame tileid="460" duration="420" />
   <frame tileid="461" duration="420" />
  </animation>
 </tile>
 <tile id="462">
  <animation>
   <frame tileid="462" duration="420" />
   <frame tileid="463" duration="420" />
   <frame tileid="464" duration="420" />
   <frame tileid="465" duration="420" />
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
 <tile id="511">
  <animation>
   <frame tileid="511" duration="420" />
   <frame tileid="512" duration="420" />
   <frame tileid="513" duration="420" />
   <frame tileid="514" duration="420" />
  </animation>
 </tile>
 <tile id="515">
  <animation>
   <frame tileid="515" duration="420" />
   <frame tileid="516" duration="420" />
   <frame tileid="517" duration="420" />
   <frame tileid="518" duration="420" />
  </animation>
 </tile>
 <tile id="519">
  <animation>
   <frame tileid="519" duration="420" />
   <frame tileid="520" duration="420" />
   <frame tileid="521" duration="420" />
   <frame tileid="522" duration="420" />
  </animation>
 </tile>
 <tile id="523">
  <animation>
   <frame tileid="523" duration="420" />
   <frame tileid="524" duration="420" />
   <frame tileid="525" duration="420" />
   <frame tileid="526" duration="420" />
  </animation>
 </tile>
 <tile id="527">
  <animation>
   <frame tileid="527" duration="420" />
   <frame tileid="528" duration="420" />
   <frame tileid="529" duration="420" />
   <frame tileid="530" duration="420" />
  </animation>
 </tile>
 <tile id="531">
  <animation>
   <frame tileid="531" duration="420" />
   <frame tileid="532" duration="420" />
   <frame tileid="533" duration="420" />
   <frame tileid="534" duration="420" />
  </animation>
 </tile>
 <tile id="535">
  <animation>
   <frame tileid="535" duration="420" />
   <frame tileid="536" duration="420" />
   <frame tileid="537" duration="420" />
   <frame tileid="538" duration="420" />
  </animation>
 </tile>
 <tile id="539">
  <animation>
   <frame tileid="539" duration="420" />
   <frame tileid="540" duration="420" />
   <frame tileid="541" duration="420" />
   <frame tileid="542" duration="420" />
  </animation>
 </tile>
 <tile id="543">
  <animation>
   <frame tileid="543" duration="420" />
   <frame tileid="544" duration="420" />
   <frame tileid="545" duration="420" />
   <frame tileid="546" duration="420" />
  </animation>
 </tile>
 <tile id="547">
  <animation>
   <frame tileid="547" duration="420" />
   <frame tileid="548" duration="420" />
   <frame tileid="549" duration="420" />
   <frame tileid="550" duration="420" />
  </animation>
 </tile>
 <tile id="551">
  <animation>
   <frame tileid="551" duration="420" />
   <frame tileid="552" duration="420" />
   <frame tileid="553" duration="420" />
   <frame tileid="554" duration="420" />
  </animation>
 </tile>
 <tile id="555">
  <animation>
   <frame tileid="555" duration="420" />
   <frame tileid="556" duration="420" />
   <frame tileid="557" duration="420" />
   <frame tileid="558" duration="420" />
  </animation>
 </tile>
 <tile id="559">
  <animation>
   <frame tileid="559" duration="420" />
   <frame tileid="560" duration="420" />
   <frame tileid="561" duration="420" />
   <frame tileid="562" duration="420" />
  </animation>
 </tile>
 <tile id="563">
  <animation>
   <frame tileid="563" duration="420" />
   <frame tileid="564" duration="420" />
   <frame tileid="565" duration="420" />
   <frame tileid="566" duration="420" />
  </animation>
 </tile>
 <tile id="567">
  <animation>
   <frame tileid="567" duration="420" />
   <frame tileid="568" duration="420" />
   <frame tileid="569" duration="420" />
   <frame tileid="570" duration="420" />
  </animation>
 </tile>
 <tile id="571">
  <animation>
   <frame tileid="571" duration="420" />
   <frame tileid="572" duration="420" />
   <frame tileid="573" duration="420" />
   <frame tileid="574" duration="420" />
  </animation>
 </tile>
 <tile id="575">
  <animation>
   <frame tileid="575" duration="420" />
   <frame tileid="576" duration="420" />
   <frame tileid="577" duration="420" />
   <frame tileid="578" duration="420" />
  </animation>
 </tile>
 <tile id="579">
  <animation>
   <frame tileid="579" duration="420" />
   <frame tileid="580" duration="420" />
   <frame tileid="581" duration="420" />
   <frame tileid="582" duration="420" />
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
   <frame tileid="592" duration="420" />
  </animation>
 </tile>
 <tile id="594">
  <animation>
   <frame tileid="594" duration="420" />
   <frame tileid="595" duration="420" />
   <frame tileid="596" duration="420" />
   <frame tileid="597" duration="420" />
  </animation>
 </tile>
 <tile id="598">
  <animation>
   <frame tileid="598" duration="420" />
   <frame tileid="599" duration="420" />
   <frame tileid="600" duration="420" />
   <frame tileid="601" duration="420" />
  </animation>
 </tile>
 <tile id="602">
  <animation>
   <frame tileid="602" duration="420" />
   <frame tileid="603" duration="420" />
   <frame tileid="604" duration="420" />
   <frame tileid="605" duration="420" />
  </animation>
 </tile>
 <tile id="606">
  <animation>
   <frame tileid="606" duration="420" />
   <frame tileid="607" duration="420" />
   <frame tileid="608" duration="420" />
   <frame tileid="609" duration="420" />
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
   <frame tileid="630" duration="420" />
  </animation>
 </tile>
 <tile id="631">
  <animation>
   <frame tileid="631" duration="420" />
   <frame tileid="632" duration="420" />
   <frame tileid="633" duration="420" />
   <frame tileid="632" duration="420" />
  </animation>
 </tile>
 <tile id="634">
  <animation>
   <frame tileid="634" duration="420" />
   <frame tileid="635" duration="420" />
   <frame tileid="636" duration="420" />
   <frame tileid="637" duration="420" />
  </animation>
 </tile>
 <tile id="638">
  <animation>
   <frame tileid="638" duration="420" />
   <frame tileid="639" duration="420" />
   <frame tileid="640" duration="420" />
   <frame tileid="641" duration="420" />
  </animation>
 </tile>
 <tile id="642">
  <animation>
   <frame tileid="642" duration="420" />
   <frame tileid="643" duration="420" />
   <frame tileid="644" duration="420" />
   <frame tileid="643" duration="420" />
  </animation>
 </tile>
 <tile id="645">
  <animation>
   <frame tileid="645" duration="420" />
   <frame tileid="646" duration="420" />
   <frame tileid="647" duration="420" />
   <frame tileid="648" duration="420" />
  </animation>
 </tile>
 <tile id="649">
  <animation>
   <frame tileid="649" duration="420" />
   <frame tileid="650" duration="420" />
   <frame tileid="651" duration="420" />
   <frame tileid="652" duration="420" />
  </animation>
 </tile>
 <tile id="653">
  <animation>
   <frame tileid="653" duration="420" />
   <frame tileid="654" duration="420" />
   <frame tileid="655" duration="420" />
   <frame tileid="656" duration="420" />
  </animation>
 </tile>
 <tile id="657">
  <animation>
   <frame tileid="657" duration="420" />
   <frame tileid="658" duration="420" />
   <frame tileid="659" duration="420" />
   <frame tileid="660" duration="420" />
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
   <frame tileid="704" duration="420" />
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
 <tile id="726">
  <animation>
   <frame tileid="726" duration="420" />
   <frame tileid="727" duration="420" />
   <frame tileid="728" duration="420" />
   <frame tileid="729" duration="420" />
  </animation>
 </tile>
 <tile id="730">
  <animation>
   <frame tileid="730" duration="420" />
   <frame tileid="731" duration="420" />
   <frame tileid="732" duration="420" />
   <frame tileid="733" duration="420" />
  </animation>
 </tile>
 <tile id="734">
  <animation>
   <frame tileid="734" duration="420" />
   <frame tileid="735" duration="420" />
   <frame tileid="736" duration="420" />
   <frame tileid="737" duration="420" />
  </animation>
 </tile>
 <tile id="738">
  <animation>
   <frame tileid="738" duration="420" />
   <frame tileid="739" duration="420" />
   <frame tileid="740" duration="420" />
   <frame tileid="741" duration="420" />
  </animation>
 </tile>
 <tile id="742">
  <animation>
   <frame tileid="742" duration="420" />
   <frame tileid="743" duration="420" />
   <frame tileid="744" duration="420" />
   <frame tileid="745" duration="420" />
  </animation>
 </tile>
 <tile id="746">
  <animation>
   <frame tileid="746" duration="420" />
   <frame tileid="747" duration="420" />
   <frame tileid="748" duration="420" />
   <frame tileid="749" duration="420" />
  </animation>
 </tile>
 <tile id="751">
  <animation>
   <frame tileid="751" duration="420" />
   <frame tileid="752" duration="420" />
   <frame tileid="753" duration="420" />
   <frame tileid="754" duration="420" />
  </animation>
 </tile>
 <tile id="755">
  <animation>
   <frame tileid="755" duration="420" />
   <frame tileid="756" duration="420" />
   <frame tileid="757" duration="420" />
   <frame tileid="758" duration="420" />
  </animation>
 </tile>
 <tile id="759">
  <animation>
   <frame tileid="759" duration="420" />
   <frame tileid="760" duration="420" />
   <frame tileid="761" duration="420" />
   <frame tileid="762" duration="420" />
  </animation>
 </tile>
 <tile id="763">
  <animation>
   <frame tileid="763" duration="420" />
   <frame tileid="764" duration="420" />
   <frame tileid="765" duration="420" />
   <frame tileid="766" duration="420" />
  </animation>
 </tile>
 <tile id="767">
  <animation>
   <frame tileid="767" duration="420" />
   <frame tileid="768" duration="420" />
   <frame tileid="769" duration="420" />
   <frame tileid="770" duration="420" />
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
   <frame tileid="779" duration="420" />
  </animation>
 </tile>
 <tile id="780">
  <animation>
   <frame tileid="780" duration="420" />
   <frame tileid="781" duration="420" />
   <frame tileid="782" duration="420" />
   <frame tileid="783" duration="420" />
  </animation>
 </tile>
 <tile id="784">
  <animation>
   <frame tileid="784" duration="420" />
   <frame tileid="785" duration="420" />
   <frame tileid="786" duration="420" />
   <frame tileid="787" duration="420" />
  </animation>
 </tile>
 <tile id="788">
  <animation>
   <frame tileid="788" duration="420" />
   <frame tileid="789" duration="420" />
   <frame tileid="790" duration="420" />
   <frame tileid="791" duration="420" />
  </animation>
 </tile>
 <tile id="792">
  <animation>
   <frame tileid="792" duration="420" />
   <frame tileid="793" duration="420" />
   <frame tileid="794" duration="420" />
   <frame tileid="793" duration="420" />
  </animation>
 </tile>
 <tile id="796">
  <animation>
   <frame tileid="796" duration="420" />
   <frame tileid="797" duration="420" />
   <frame tileid="798" duration="420" />
   <frame tileid="799" duration="420" />
  </animation>
 </tile>
 <tile id="800">
  <animation>
   <frame tileid="800" duration="420" />
   <frame tileid="801" duration="420" />
   <frame tileid="802" duration="420" />
   <frame tileid="803" duration="420" />
  </animation>
 </tile>
 <tile id="804">
  <animation>
   <frame tileid="804" duration="420" />
   <frame tileid="805" duration="420" />
   <frame tileid="806" duration="420" />
   <frame tileid="807" duration="420" />
  </animation>
 </tile>
 <tile id="808">
  <animation>
   <frame tileid="808" duration="420" />
   <frame tileid="809" duration="420" />
   <frame tileid="810" duration="420" />
   <frame tileid="811" duration="420" />
  </animation>
 </tile>
 <tile id="812">
  <animation>
   <frame tileid="812" duration="420" />
   <frame tileid="813" duration="420" />
   <frame tileid="814" duration="420" />
   <frame tileid="815" duration="420" />
  </animation>
 </tile>
 <tile id="816">
  <animation>
   <frame tileid="816" duration="420" />
   <frame tileid="817" duration="420" />
   <frame tileid="818" duration="420" />
   <frame tileid="819" duration="420" />
  </animation>
 </tile>
 <tile id="820">
  <animation>
   <frame tileid="820" duration="420" />
   <frame tileid="821" duration="420" />
   <frame tileid="822" duration="420" />
   <frame tileid="823" duration="420" />
  </animation>
 </tile>
 <tile id="824">
  <animation>
   <frame tileid="824" duration="420" />
   <frame tileid="825" duration="420" />
   <frame tileid="826" duration="420" />
   <frame tileid="827" duration="420" />
  </animation>
 </tile>
 <tile id="828">
  <animation>
   <frame tileid="828" duration="420" />
   <frame tileid="829" duration="420" />
   <frame tileid="830" duration="420" />
   <frame tileid="831" duration="420" />
  </animation>
 </tile>
 <tile id="832">
  <animation>
   <frame tileid="832" duration="420" />
   <frame tileid="833" duration="420" />
   <frame tileid="834" duration="420" />
   <frame tileid="833" duration="420" />
  </animation>
 </tile>
 <tile id="835">
  <animation>
   <frame tileid="835" duration="420" />
   <frame tileid="836" duration="420" />
   <frame tileid="837" duration="420" />
   <frame tileid="836" duration="420" />
  </animation>
 </tile>
 <tile id="838">
  <animation>
   <frame tileid="838" duration="420" />
   <frame tileid="839" duration="420" />
   <frame tileid="840" duration="420" />
   <frame tileid="841" duration="420" />
  </animation>
 </tile>
 <tile id="842">
  <animation>
   <frame tileid="842" duration="420" />
   <frame tileid="843" duration="420" />
   <frame tileid="844" duration="420" />
   <frame tileid="845" duration="420" />
  </animation>
 </tile>
 <tile id="846">
  <animation>
   <frame tileid="846" duration="420" />
   <frame tileid="847" duration="420" />
   <frame tileid="848" duration="420" />
   <frame tileid="849" duration="420" />
  </animation>
 </tile>
 <tile id="850">
  <animation>
   <frame tileid="850" duration="420" />
   <frame tileid="851" duration="420" />
   <frame tileid="852" duration="420" />
   <frame tileid="851" duration="420" />
  </animation>
 </tile>
 <tile id="854">
  <animation>
   <frame tileid="854" duration="420" />
   <frame tileid="855" duration="420" />
   <frame tileid="856" duration="420" />
   <frame tileid="857" duration="420" />
  </animation>
 </tile>
 <tile id="858">
  <animation>
   <frame tileid="858" duration="420" />
   <frame tileid="859" duration="420" />
   <frame tileid="860" duration="420" />
   <frame tileid="861" duration="420" />
  </animation>
 </tile>
 <tile id="862">
  <animation>
   <frame tileid="862" duration="420" />
   <frame tileid="863" duration="420" />
   <frame tileid="864" duration="420" />
   <frame tileid="865" duration="420" />
  </animation>
 </tile>
 <tile id="866">
  <animation>
   <frame tileid="866" duration="420" />
   <frame tileid="867" duration="420" />
   <frame tileid="868" duration="420" />
   <frame tileid="869" duration="420" />
  </animation>
 </tile>
 <tile id="870">
  <animation>
   <frame tileid="870" duration="420" />
   <frame tileid="871" duration="420" />
   <frame tileid="872" duration="420" />
   <frame tileid="873" duration="420" />
  </animation>
 </tile>
 <tile id="874">
  <animation>
   <frame tileid="874" duration="420" />
   <frame tileid="875" duration="420" />
   <frame tileid="876" duration="420" />
   <frame tileid="877" duration="420" />
  </animation>
 </tile>
 <tile id="878">
  <animation>
   <frame tileid="878" duration="420" />
   <frame tileid="879" duration="420" />
   <frame tileid="880" duration="420" />
   <frame tileid="881" duration="420" />
  </animation>
 </tile>
 <tile id="882">
  <animation>
   <frame tileid="882" duration="420" />
   <frame tileid="883" duration="420" />
   <frame tileid="884" duration="420" />
   <frame tileid="885" duration="420" />
  </animation>
 </tile>
 <tile id="886">
  <animation>
   <frame tileid="886" duration="420" />
   <frame tileid="887" duration="420" />
   <frame tileid="888" duration="420" />
   <frame tileid="889" duration="420" />
  </animation>
 </tile>
 <tile id="890">
  <animation>
   <frame tileid="890" duration="420" />
   <frame tileid="891" duration="420" />
   <frame tileid="892" duration="420" />
   <frame tileid="893" duration="420" />
  </animation>
 </tile>
 <tile id="894">
  <animation>
   <frame tileid="894" duration="420" />
   <frame tileid="895" duration="420" />
   <frame tileid="896" duration="420" />
   <frame tileid="897" duration="420" />
  </animation>
 </tile>
 <tile id="898">
  <animation>
   <frame tileid="898" duration="420" />
   <frame tileid="899" duration="420" />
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
  <animation>
   <frame tileid="986" duration="420" />
   <frame tileid="987" duration="420" />
   <frame tileid="988" duration="420" />
   <frame tileid="989" duration="420" />
  </animation>
 </tile>
 <tile id="990">
  <animation>
   <frame tileid="990" duration="420" />
   <frame tileid="991" duration="420" />
   <frame tileid="992" duration="420" />
   <frame tileid="991" duration="420" />
  </animation>
 </tile>
 <tile id="994">
  <animation>
   <frame tileid="994" duration="420" />
   <frame tileid="995" duration="420" />
   <frame tileid="996" duration="420" />
   <frame tileid="997" duration="420" />
  </animation>
 </tile>
 <tile id="998">
  <animation>
   <frame tileid="998" duration="420" />
   <frame tileid="999" duration="420" />
   <frame tileid="1000" duration="420" />
   <frame tileid="1001" duration="420" />
  </animation>
 </tile>
 <tile id="1002">
  <animation>
   <frame tileid="1002" duration="420" />
   <frame tileid="1003" duration="420" />
   <frame tileid="1004" duration="420" />
   <frame tileid="1005" duration="420" />
  </animation>
 </tile>
 <tile id="1006">
  <animation>
   <frame tileid="1006" duration="420" />
   <frame tileid="1007" duration="420" />
   <frame tileid="1008" duration="420" />
   <frame tileid="1009" duration="420" />
  </animation>
 </tile>
 <tile id="1010">
  <animation>
   <frame tileid="1010" duration="420" />
   <frame tileid="1011" duration="420" />
   <frame tileid="1012" duration="420" />
   <frame tileid="1013" duration="420" />
  </animation>
 </tile>
 <tile id="1014">
  <animation>
   <frame tileid="1014" duration="420" />
   <frame tileid="1015" duration="420" />
   <frame tileid="1016" duration="420" />
   <frame tileid="1017" duration="420" />
  </animation>
 </tile>
 <tile id="1018">
  <animation>
   <frame tileid="1018" duration="420" />
   <frame tileid="1019" duration="420" />
   <frame tileid="1020" duration="420" />
   <frame tileid="1021" duration="420" />
  </animation>
 </tile>
 <tile id="1022">
  <animation>
   <frame tileid="1022" duration="420" />
   <frame tileid="1023" duration="420" />
   <frame tileid="1024" duration="420" />
   <frame tileid="1025" duration="420" />
  </animation>
 </tile>
 <tile id="1027">
  <animation>
   <frame tileid="1027" duration="420" />
   <frame tileid="1028" duration="420" />
   <frame tileid="1029" duration="420" />
   <frame tileid="1030" duration="420" />
  </animation>
 </tile>
 <tile id="1031">
  <animation>
   <frame tileid="1031" duration="420" />
   <frame tileid="1032" duration="420" />
   <frame tileid="1033" duration="420" />
   <frame tileid="1034" duration="420" />
  </animation>
 </tile>
 <tile id="1035">
  <animation>
   <frame tileid="1035" duration="420" />
   <frame tileid="1036" duration="420" />
   <frame tileid="1037" duration="420" />
   <frame tileid="1038" duration="420" />
  </animation>
 </tile>
 <tile id="1039">
  <animation>
   <frame tileid="1039" duration="420" />
   <frame tileid="1040" duration="420" />
   <frame tileid="1041" duration="420" />
   <frame tileid="1042" duration="420" />
  </animation>
 </tile>
 <tile id="1044">
  <animation>
   <frame tileid="1044" duration="420" />
   <frame tileid="1045" duration="420" />
   <frame tileid="1046" duration="420" />
   <frame tileid="1047" duration="420" />
  </animation>
 </tile>
 <tile id="1048">
  <animation>
   <frame tileid="1048" duration="420" />
   <frame tileid="1049" duration="420" />
   <frame tileid="1050" duration="420" />
   <frame tileid="1051" duration="420" />
  </animation>
 </tile>
 <tile id="1052">
  <animation>
   <frame tileid="1052" duration="420" />
   <frame tileid="1053" duration="420" />
   <frame tileid="1054" duration="420" />
   <frame tileid="1055" duration="420" />
  </animation>
 </tile>
 <tile id="1056">
  <animation>
   <frame tileid="1056" duration="420" />
   <frame tileid="1057" duration="420" />
   <frame tileid="1058" duration="420" />
   <frame tileid="1059" duration="420" />
  </animation>
 </tile>
 <tile id="1060">
  <animation>
   <frame tileid="1060" duration="420" />
   <frame tileid="1061" duration="420" />
   <frame tileid="1062" duration="420" />
   <frame tileid="1063" duration="420" />
  </animation>
 </tile>
 <tile id="1064">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1065">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="8" />
   <object id="3" x="0" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1066">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1067">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="0" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1068">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1069">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1070">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1071">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="8" y="16" width="24" height="8" />
   <object id="3" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1072">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1073">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1074">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="8" />
   <object id="3" x="0" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1075">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="8" y="16" width="24" height="8" />
   <object id="3" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1076">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1077">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="24" height="8" />
   <object id="3" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1078">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1086">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1087">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="24" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1088">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1089">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="0" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1090">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1091">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="1092">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="8" y="16" width="24" height="16" />
  </objectgroup>
 </tile>
 <tile id="1093">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
   <object id="3" x="24" y="8" width="8" height="8" />
   <object id="4" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1094">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
   <object id="2" x="16" y="8" width="16" height="8" />
   <object id="3" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1095">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="8" height="24" />
  </objectgroup>
 </tile>
 <tile id="1096">
  <objectgroup draworder="index">
   <object id="1" x="24" y="16" width="8" height="8" />
   <object id="2" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1097">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="24" height="8" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1098">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1104">
  <objectgroup draworder="index">
   <object id="1" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1105">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1106">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1107">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1108">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1109">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="8" />
   <object id="2" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1110">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1112">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="8" y="8" width="24" height="16" />
   <object id="3" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1113">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="8" />
   <object id="3" x="0" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1114">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1115">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1116">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="8" y="8" width="24" height="16" />
   <object id="3" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1117">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="24" height="16" />
  </objectgroup>
 </tile>
 <tile id="1118">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1119">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1120">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="24" height="8" />
   <object id="3" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1128">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1129">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1130">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1131">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1132">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1133">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1134">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="1135">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="1136">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="8" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1137">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1138">
  <objectgroup draworder="index">
   <object id="1" x="24" y="8" width="8" height="8" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1139">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1140">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1141">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="16" />
   <object id="2" x="0" y="16" width="32" height="8" />
   <object id="3" x="8" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1142">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1143">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="24" height="8" />
   <object id="3" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1144">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1157">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1158">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1159">
  <objectgroup draworder="index">
   <object id="1" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1160">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1161">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="24" height="8" />
   <object id="3" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1162">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="0" y="8" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1163">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="24" y="8" width="8" height="8" />
   <object id="3" x="16" y="16" width="16" height="8" />
   <object id="4" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1164">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1165">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="24" height="8" />
   <object id="3" x="0" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1166">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1182">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="8" />
   <object id="2" x="24" y="16" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="1183">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="24" height="8" />
   <object id="3" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1184">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1186">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="8" y="8" width="24" height="8" />
   <object id="3" x="16" y="16" width="16" height="8" />
   <object id="4" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1187">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="0" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1205">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="24" />
  </objectgroup>
 </tile>
 <tile id="1206">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1207">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1208">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="24" />
  </objectgroup>
 </tile>
 <tile id="1231">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="16" y="8" width="16" height="16" />
   <object id="3" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1232">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1233">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="16" y="16" width="16" height="8" />
   <object id="3" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1234">
  <objectgroup draworder="index">
   <object id="1" x="16" y="8" width="16" height="8" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1235">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1236">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1237">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1238">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1239">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="8" />
   <object id="2" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1240">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1241">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1242">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1256">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="16" />
   <object id="2" x="16" y="16" width="16" height="8" />
   <object id="3" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1257">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="0" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1258">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1259">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1260">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1261">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1262">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1263">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1264">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="16" y="24" width="16" height="8" />
  </objectgroup>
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
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1274">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1275">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1276">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="24" height="24" />
  </objectgroup>
 </tile>
 <tile id="1282">
  <objectgroup draworder="index">
   <object id="1" x="8" y="8" width="24" height="8" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1283">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="24" y="0" width="8" height="8" />
   <object id="3" x="0" y="8" width="32" height="8" />
   <object id="4" x="0" y="16" width="24" height="8" />
   <object id="5" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1284">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="1285">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="8" y="8" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1286">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
   <object id="3" x="8" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1287">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1294">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1295">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1296">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="8" y="8" width="16" height="16" />
   <object id="3" x="0" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1297">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1298">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="8" y="8" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1299">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1300">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1301">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1302">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1303">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="24" />
  </objectgroup>
 </tile>
 <tile id="1309">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1310">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="24" y="16" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="1311">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="24" height="8" />
   <object id="3" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1312">
  <objectgroup draworder="index">
   <object id="1" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1313">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="8" />
   <object id="2" x="16" y="8" width="16" height="8" />
   <object id="3" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1314">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1315">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1316">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1317">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1318">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="24" height="16" />
   <object id="3" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1319">
  <objectgroup draworder="index">
   <object id="1" x="8" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1320">
  <objectgroup draworder="index">
   <object id="1" x="16" y="8" width="16" height="8" />
   <object id="2" x="8" y="16" width="24" height="8" />
   <object id="3" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1321">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1322">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="8" height="8" />
   <object id="2" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1324">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="24" />
   <object id="2" x="8" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1326">
  <objectgroup draworder="index">
   <object id="1" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1327">
  <objectgroup draworder="index">
   <object id="1" x="16" y="8" width="16" height="8" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1328">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1329">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="24" height="8" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1330">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1337">
  <objectgroup draworder="index">
   <object id="1" x="8" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1338">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="1339">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="24" height="16" />
   <object id="3" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1340">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="8" />
   <object id="2" x="16" y="8" width="16" height="16" />
   <object id="3" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1341">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1342">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1343">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1344">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1345">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1346">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1347">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1348">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1349">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1350">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1351">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1352">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="16" y="8" width="16" height="16" />
   <object id="3" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1353">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="16" />
   <object id="2" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1354">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="16" />
   <object id="3" x="8" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1355">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1356">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1357">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1358">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1359">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1363">
  <objectgroup draworder="index">
   <object id="1" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1364">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1365">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1366">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1367">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1368">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="8" height="8" />
   <object id="2" x="0" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1369">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="8" y="8" width="24" height="8" />
   <object id="3" x="16" y="16" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1370">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1371">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1372">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1373">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1374">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="0" y="8" width="16" height="8" />
   <object id="3" x="0" y="16" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="1375">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="8" y="16" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1376">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1377">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1378">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1380">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1381">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="1382">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1383">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1384">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1385">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1386">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="24" height="8" />
   <object id="3" x="0" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1392">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1393">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="8" y="8" width="24" height="8" />
   <object id="3" x="24" y="16" width="8" height="8" />
   <object id="4" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1394">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1395">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="24" />
   <object id="2" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1403">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1404">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1407">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="24" />
   <object id="2" x="8" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1409">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1410">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="16" y="8" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1411">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="8" y="8" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1412">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="0" y="8" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1420">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1421">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1433">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1443">
  <objectgroup draworder="index">
   <object id="1" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1444">
  <objectgroup draworder="index">
   <object id="1" x="8" y="8" width="16" height="8" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1445">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="8" />
   <object id="2" x="0" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1446">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="8" y="16" width="24" height="16" />
  </objectgroup>
 </tile>
 <tile id="1447">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="1459">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1468">
  <objectgroup draworder="index">
   <object id="1" x="16" y="8" width="16" height="24" />
  </objectgroup>
 </tile>
 <tile id="1469">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1470">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1471">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1472">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="16" y="8" width="16" height="8" />
   <object id="3" x="0" y="16" width="8" height="8" />
   <object id="4" x="24" y="16" width="8" height="8" />
   <object id="5" x="0" y="24" width="16" height="8" />
   <object id="6" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1473">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1481">
  <objectgroup draworder="index">
   <object id="1" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1482">
  <objectgroup draworder="index">
   <object id="1" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1483">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1485">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="24" />
   <object id="2" x="8" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1494">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="24" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1495">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1496">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1497">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1498">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="24" y="0" width="8" height="8" />
   <object id="3" x="0" y="8" width="8" height="8" />
   <object id="4" x="16" y="8" width="16" height="8" />
   <object id="5" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1499">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1500">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1501">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1502">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1503">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1504">
  <objectgroup draworder="index">
   <object id="1" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1505">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="8" />
   <object id="2" x="16" y="8" width="16" height="8" />
   <object id="3" x="8" y="16" width="8" height="8" />
   <object id="4" x="0" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1506">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="8" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1507">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1508">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="16" height="16" />
   <object id="3" x="0" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1510">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="16" y="8" width="16" height="24" />
  </objectgroup>
 </tile>
 <tile id="1511">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="16" />
   <object id="2" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1512">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1516">
  <objectgroup draworder="index">
   <object id="1" x="8" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1517">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1518">
  <objectgroup draworder="index">
   <object id="1" x="16" y="16" width="16" height="8" />
   <object id="2" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1519">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="8" height="8" />
   <object id="2" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1521">
  <objectgroup draworder="index">
   <object id="1" x="16" y="8" width="16" height="8" />
   <object id="2" x="8" y="16" width="24" height="8" />
   <object id="3" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1522">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1523">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1524">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="8" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1525">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1526">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1527">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="24" height="8" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1528">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1529">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
   <object id="2" x="24" y="8" width="8" height="8" />
   <object id="3" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1530">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1531">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1532">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1533">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="8" y="16" width="24" height="8" />
   <object id="3" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1534">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1541" probability="0.3" />
 <tile id="1542" probability="0.3" />
 <tile id="1543" probability="0.3" />
 <tile id="1562" probability="0.3" />
 <tile id="1563" probability="0.3" />
 <tile id="1564" probability="0.3" />
 <tile id="1583" probability="0.3" />
 <tile id="1584" probability="0.3" />
 <tile id="1585" probability="0.3" />
 <tile id="1598">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1599">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1600">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1601">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1602">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1603">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1604">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1605">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1606">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1607">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1608">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1609">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1610">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1611">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1612">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1613">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1614">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1615">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1616">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1617">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1618">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <wangsets>
  <wangset name="meadow" type="corner" tile="0">
   <wangcolor name="meadow" color="#74a44c" tile="0" probability="1" />
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="2" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="3" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="4" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="5" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="6" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="7" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="8" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="9" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="10" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="11" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="12" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="13" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="14" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1535" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1536" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1537" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1538" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1539" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1540" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1541" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1542" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1543" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1544" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1545" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1546" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1547" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1548" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1549" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1550" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1551" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1552" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1553" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1554" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1555" wangid="0,0,0,1,0,1,0,0" />
  </wangset>
  <wangset name="ash" type="corner" tile="15">
   <wangcolor name="ash" color="#857678" tile="15" probability="1" />
   <wangtile tileid="15" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="16" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="17" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="18" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="19" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="20" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="21" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="22" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="23" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="24" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="25" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="26" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="27" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="28" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="29" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1556" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1557" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1558" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1559" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1560" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1561" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1562" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1563" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1564" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1565" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1566" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1567" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1568" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1569" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1570" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1571" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1572" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1573" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1574" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1575" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1576" wangid="0,0,0,1,0,1,0,0" />
  </wangset>
  <wangset name="road" type="corner" tile="30">
   <wangcolor name="road" color="#cba466" tile="30" probability="1" />
   <wangtile tileid="30" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="31" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="32" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="33" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="34" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="35" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="36" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="37" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="38" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="39" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="40" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="41" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="42" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="43" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="44" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1577" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1578" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1579" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1580" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1581" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1582" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1583" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1584" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1585" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1586" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1587" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1588" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1589" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1590" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1591" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1592" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1593" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1594" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1595" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1596" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1597" wangid="0,0,0,1,0,1,0,0" />
  </wangset>
  <wangset name="sea" type="corner" tile="45">
   <wangcolor name="sea" color="#1b4f7e" tile="45" probability="1" />
   <wangtile tileid="45" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="46" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="47" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="48" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="49" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="50" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="51" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="52" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="53" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="54" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="55" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="56" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="57" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="58" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="59" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1598" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1599" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1600" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1601" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1602" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1603" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1604" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1605" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1606" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1607" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1608" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1609" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1610" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1611" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1612" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1613" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1614" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1615" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1616" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1617" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1618" wangid="0,0,0,1,0,1,0,0" />
  </wangset>
 </wangsets>
</tileset>
